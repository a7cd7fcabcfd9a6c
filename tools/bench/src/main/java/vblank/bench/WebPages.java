package vblank.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;

/** Each built-in game as a page: its size, the time to build it, and a refresh of its winning script in Chromium. */
final class WebPages {
    private static final Path CHROMIUM = Path.of("/usr/bin/chromium");
    private static final Pattern RESULT = Pattern.compile("\"millis (.*?)\"");

    /** With no animation frames, the page's own machine takes no time from the one that is measured. */
    private static final String TIMER = """
            <script>
            requestAnimationFrame = () => {};
            onload = () => {
              const start = performance.now();
              vblank.run(atob("%s"), %d)
                  .then(report => report.fault ? NaN : (performance.now() - start) / report.refreshes, () => NaN)
                  .then(millis => console.log("millis " + millis));
            };
            </script>""";

    private WebPages() {}

    static void measure(Table table) throws IOException, InterruptedException, LoadException {
        for (String game : Games.CHOSEN) {
            Path page = Bench.OUTPUT.resolve(game + ".html");
            double seconds = build(game, page);
            double megabytes = Files.size(page) / 1e6;
            table.row("`build --web` " + game, Table.figure(seconds) + " s", seconds, new Target("under 30 s", 0, 30));
            table.row("Page of " + game, Table.figure(megabytes) + " MB", megabytes, new Target("under 1 MB", 0, 1));
            String work = "A refresh of " + game + " in Chromium";
            if (Files.isExecutable(CHROMIUM)) {
                double millis = refreshMillis(game, page);
                table.row(work, Table.time(millis * 1e6), millis, new Target("under 2 ms", 0, 2));
            } else {
                table.skipped(work, "there is no " + CHROMIUM);
            }
        }
    }

    private static double build(String game, Path page) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        java, "-jar", "tools/cli/target/vblank.jar", "build", game, "--web", "-o", page.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(said);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static double refreshMillis(String game, Path page) throws IOException, InterruptedException {
        String script = Base64.getEncoder().encodeToString(Files.readAllBytes(Games.script(game)));
        Path timed = Files.writeString(
                Bench.OUTPUT.resolve("timed.html"),
                Files.readString(page) + TIMER.formatted(script, Games.length(game)));
        List<String> command = new ArrayList<>(List.of(
                CHROMIUM.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--user-data-dir="
                        + Files.createTempDirectory(Bench.OUTPUT, "profile").toAbsolutePath(),
                timed.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        Process browser = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            return browser.inputReader(UTF_8)
                    .lines()
                    .map(RESULT::matcher)
                    .filter(Matcher::find)
                    .mapToDouble(found -> Double.parseDouble(found.group(1)))
                    .findFirst()
                    .orElseThrow();
        } finally {
            browser.destroy();
            browser.waitFor();
        }
    }
}
