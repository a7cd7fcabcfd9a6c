package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Slap Ring's party for four, through a delaying relay: the host, two consoles and Chromium. The consoles have real
 * windows if there is a display.
 */
@Tag("browser")
@Timeout(500)
class PartyIT {
    private static final int REFRESHES = 1800;

    /** The tests share the host's page, which takes long to make. */
    @TempDir
    static Path homes;

    @TempDir
    Path folder;

    private final List<Process> programs = new ArrayList<>();

    @AfterEach
    void stop() {
        programs.forEach(Process::destroy);
        programs.forEach(program -> program.onExit().join());
    }

    @Test
    void allEndOnOneHashAndTheHostsRecordingReplaysToIt() throws Exception {
        URI link = host("20 tap down\n40 tap a\n50 tap a\n1000 tap start\n" + taps(1050, 37));
        try (Relay relay = new Relay(link.getPort());
                Browser browser = new Chromium(folder)) {
            String far = "http://127.0.0.1:" + relay.port() + link.getPath();
            String[] join = System.getenv("DISPLAY") == null
                    ? new String[] {"join", far, "--headless"}
                    : new String[] {"join", far};
            start("one", taps(200, 41), join);
            start("two", taps(200, 43), join);
            await(() -> said("host").contains("Player 3 has joined"));
            browser.open(far);
            browser.await("/Player 4: you, \\d+ ms/.test(document.body.innerText)");
            browser.tap("z");
            relay.cut();
            await(() -> said("host").split("has joined", -1).length > 6);
            await(() -> {
                browser.tap("z");
                return Files.exists(folder.resolve("host.json"));
            });
            browser.await("vblank.guest.outcome");
            await(() -> Files.exists(folder.resolve("one.json")) && Files.exists(folder.resolve("two.json")));

            Map<String, Object> report = report("host");
            assertEquals(REFRESHES, report.get("refreshes"));
            assertEquals(report.get("hash"), browser.evaluate("vblank.guest.outcome.hash"));
            assertEquals(report, report("one"));
            assertEquals(report, report("two"));
            assertEquals(List.of(), browser.evaluate("Object.keys(localStorage)"));
        }
        assertEquals(0, programs.get(0).waitFor(), said("host"));
        String recording = Files.readString(folder.resolve("party.txt"));
        IntStream.rangeClosed(2, 4).forEach(pad -> assertTrue(recording.contains("press p" + pad + "-a"), recording));
        assertEquals(0, start("replay", recording, "run", "slap-ring").waitFor());
        assertEquals(report("host"), report("replay"));
    }

    @Test
    void aPageTellsOfADifferenceAndOfAHostThatHasVanished() throws Exception {
        URI link = host("");
        try (Browser browser = new Chromium(folder)) {
            browser.open(link.toString());
            browser.await("document.body.innerText.includes('Player 2: you')");
            browser.evaluate(
                    "(real => { vblank.guest.hashed = refresh => real.call(vblank.guest, refresh, '0'.repeat(16)); })(vblank.guest.hashed)");
            browser.await("document.body.innerText.includes('Your game differs')");
            await(() -> said("host").matches("(?s).*Player 2's game differs.*The recording is kept in.*"));
            programs.get(0).destroyForcibly();
            browser.await("document.body.innerText.includes('The host has gone')");
        }
    }

    /** Gives the link, once its page has been made. */
    private URI host(String script) throws Exception {
        String command =
                "host slap-ring --headless --bind 127.0.0.1 --port 0 --record party.txt --refreshes " + REFRESHES;
        start("host", script, command.split(" ", -1));
        await(() -> said("host").contains("Ctrl+C"));
        URI link = URI.create(said("host")
                .lines()
                .filter(line -> line.startsWith("http://"))
                .findAny()
                .orElseThrow());
        await(() -> fetch(link).contains("data-guest"));
        return link;
    }

    private static String taps(int from, int apart) {
        return IntStream.iterate(from, refresh -> refresh < REFRESHES, refresh -> refresh + apart)
                .mapToObj(refresh -> refresh + " tap a\n")
                .collect(Collectors.joining());
    }

    private Process start(String name, String script, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                System.getProperty("vblank.jar")));
        command.addAll(List.of(arguments));
        command.addAll(List.of(
                "--report",
                name + ".json",
                "--input",
                Files.writeString(folder.resolve(name + ".txt"), script).toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment().put("VBLANK_HOME", homes.resolve(name).toString());
        programs.add(builder.start());
        return programs.get(programs.size() - 1);
    }

    private String said(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"));
    }

    private Map<String, Object> report(String name) throws IOException {
        return JSON.std.mapFrom(folder.resolve(name + ".json").toFile());
    }

    private static String fetch(URI page) throws IOException {
        try (var in = page.toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void await(Callable<Boolean> condition) throws Exception {
        for (int looks = 0; !condition.call(); looks++) {
            assertTrue(looks < 600 && !Thread.interrupted(), said("host"));
            LockSupport.parkNanos(300_000_000);
        }
    }
}
