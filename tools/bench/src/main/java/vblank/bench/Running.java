package vblank.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.host.timeline.Run;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** How fast {@code vblank run} plays each game. The first third of its script warms the JVM, and the rest is timed. */
public final class Running {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");

    private Running() {}

    static void measure(Table table) throws IOException, InterruptedException {
        for (String game : Cartridges.BUILT_IN) {
            double flip = best(List.of(), game, "flip");
            row(table, game + ", flip", flip, 250);
            double seek = Seeking.best(game);
            table.row(
                    "a seek in the window, " + game,
                    Table.time(seek) + " a refresh",
                    Table.time(flip) + " in `run`",
                    flip / seek,
                    Target.atLeast(0.8));
            double single = best(List.of(), game, "single");
            row(table, game + ", single", single, 50);
            String crowded = "`run` " + game + ", single, CPU time on one busy core";
            if (Files.isExecutable(TASKSET)) {
                double nanos = crowded(game);
                table.row(
                        crowded,
                        Table.time(nanos) + " a refresh",
                        Table.time(single) + " alone",
                        nanos / single,
                        Target.atMost(1.3));
            } else {
                table.skipped(crowded, "there is no taskset");
            }
        }
    }

    /** Pinned to one core beside a process that spins. */
    private static double crowded(String game) throws IOException, InterruptedException {
        Process neighbour =
                new ProcessBuilder(TASKSET.toString(), "-c", "0", "sh", "-c", "while :; do :; done").start();
        try {
            return best(List.of(TASKSET.toString(), "-c", "0"), game, "single");
        } finally {
            neighbour.destroy();
        }
    }

    /** By the wall clock, or by CPU time if there is a prefix that pins the process. */
    private static double best(List<String> prefix, String game, String mode) throws IOException, InterruptedException {
        double best = Double.POSITIVE_INFINITY;
        for (int round = 0; round < Forks.ROUNDS; round++) {
            best = Math.min(best, Forks.numbers(prefix, Running.class, game, mode)[prefix.isEmpty() ? 0 : 1]);
        }
        return best;
    }

    private static void row(Table table, String work, double nanos, int target) {
        double realTime = 1e9 / Beam.REFRESHES_PER_SECOND;
        table.row(
                "`run` " + work,
                Table.time(nanos) + " a refresh",
                "real time",
                realTime / nanos,
                Target.atLeast(target));
    }

    /** Takes a game and a mode, and prints the nanoseconds of a refresh by the wall clock, then by the whole process's CPU time. */
    public static void main(String[] args) throws IOException, LoadException {
        long length = Games.length(args[0]);
        long timed = length - length / 3;
        try (Run run = new Run(Games.setup(args[0], args[1]))) {
            run.machine().run(length - timed);
            Duration before = cpuTime();
            System.out.println(nanos(run.machine(), timed) / timed);
            System.out.println(cpuTime().minus(before).toNanos() / timed);
        }
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** Runs a machine on, and gives the time that this took. */
    static double nanos(Machine machine, long refreshes) {
        long start = System.nanoTime();
        machine.run(refreshes);
        long nanos = System.nanoTime() - start;
        machine.fault().ifPresent(fault -> {
            throw new IllegalStateException(fault.describe());
        });
        return nanos;
    }
}
