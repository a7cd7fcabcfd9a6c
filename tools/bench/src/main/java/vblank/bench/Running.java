package vblank.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.machine.Machine;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** How fast {@code vblank run} plays each game. The first third of its script warms the JVM, and the rest is timed. */
public final class Running {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");

    private Running() {}

    static void measure(Table table) throws IOException, InterruptedException {
        for (String game : Cartridges.BUILT_IN) {
            row(table, game + ", flip", best(List.of(), game, "flip"), 100);
            row(table, game + ", single", best(List.of(), game, "single"), 20);
            if (Files.isExecutable(TASKSET)) {
                List<String> pinned = List.of(TASKSET.toString(), "-c", "0");
                row(table, game + ", single, one core", best(pinned, game, "single"), 10);
            } else {
                table.skipped("`run` " + game + ", single, one core", "there is no taskset");
            }
        }
    }

    private static double best(List<String> prefix, String game, String mode) throws IOException, InterruptedException {
        double best = Double.POSITIVE_INFINITY;
        for (int round = 0; round < Forks.ROUNDS; round++) {
            best = Math.min(best, Forks.numbers(prefix, Running.class, game, mode)[0]);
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

    /** Takes a game and a mode, and prints the nanoseconds of a refresh. */
    public static void main(String[] args) throws IOException, LoadException {
        long length = Games.length(args[0]);
        long timed = length - length / 3;
        try (Machine machine = new ThreadedMachine(Games.setup(args[0], args[1]), Video.THREAD)) {
            machine.addPictureListener(new RunHash());
            machine.run(length - timed);
            System.out.println(nanos(machine, timed) / timed);
        }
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
