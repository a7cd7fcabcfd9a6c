package vblank.bench.window;

import java.awt.AWTException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import vblank.bench.Forks;
import vblank.bench.Games;
import vblank.bench.Table;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;

/** What playing costs the host, as the operating system counts it, and how many refreshes reach the window. */
public final class Playing {
    /** Long enough for the ten seconds of history to fill. */
    static final Duration WARM_UP = Duration.ofSeconds(12);

    private static final Duration SPELL = Duration.ofSeconds(10);

    static final int COUNTED_SECONDS = 20;

    private record Cost(double percentOfCore, double megabytes) {}

    private Playing() {}

    public static void measure(Table table) throws AWTException, IOException, InterruptedException, LoadException {
        if (!Contenders.haveDisplay()) {
            table.skipped("host CPU, memory and refreshes painted", "there is no display");
            return;
        }
        if (Files.isDirectory(Path.of("/proc/self"))) {
            compareCosts(table);
        } else {
            table.skipped("host CPU and memory", "they are read from Linux's /proc");
        }
        String game = "skirmish";
        double painted = Forks.numbers(Contenders.process(
                Forks.command(Contenders.OPTIONS, PaintCounter.class),
                "play",
                game,
                "--input",
                Games.script(game).toString()))[0];
        int refreshes = 60 * COUNTED_SECONDS;
        table.row(
                "refreshes that reach the window: " + game,
                Table.count((long) painted) + " of " + Table.count(refreshes),
                painted / refreshes,
                new Target("at least 99.5%", 0.995, Double.POSITIVE_INFINITY));
    }

    private static void compareCosts(Table table)
            throws AWTException, IOException, InterruptedException, LoadException {
        Contenders.makeArchives();
        Cost bare = cost(Contenders.bare());
        for (String game : Games.CHOSEN) {
            Cost ours = cost(Contenders.launcher(
                    "play", game, "--input", Games.script(game).toString()));
            rows(table, game, ours, bare);
        }
    }

    private static void rows(Table table, String game, Cost ours, Cost bare) {
        Target target = Target.atMost(1.5);
        table.row(
                "host CPU: " + game,
                Table.figure(ours.percentOfCore()) + "% of a core",
                Table.figure(bare.percentOfCore()) + "% bare window at 60 Hz",
                ours.percentOfCore() / bare.percentOfCore(),
                target);
        table.row(
                "resident memory: " + game,
                Table.figure(ours.megabytes()) + " MB",
                Table.figure(bare.megabytes()) + " MB bare window at 60 Hz",
                ours.megabytes() / bare.megabytes(),
                target);
    }

    private static Cost cost(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        try {
            Thread.sleep(WARM_UP.toMillis());
            Duration before = cpuTime(process);
            Thread.sleep(SPELL.toMillis());
            Duration used = cpuTime(process).minus(before);
            return new Cost(100.0 * used.toNanos() / SPELL.toNanos(), residentBytes(process) / 1e6);
        } finally {
            Contenders.end(process);
        }
    }

    private static Duration cpuTime(Process process) throws IOException {
        return process.info().totalCpuDuration().orElseThrow(() -> new IOException("A window closed by itself"));
    }

    private static long residentBytes(Process process) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
