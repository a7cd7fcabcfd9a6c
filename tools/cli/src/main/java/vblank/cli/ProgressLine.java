package vblank.cli;

import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import vblank.cartridge.rom.LoadException;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Shows on a terminal how far a long run or build has got. */
final class ProgressLine {
    private static final long QUIET_NANOS = 1_000_000_000;
    private static final long REPEAT_NANOS = 200_000_000;

    private final PrintStream err;
    private volatile int shownLength;

    ProgressLine(PrintStream err) {
        this.err = err;
    }

    /** Stops early at a fault. */
    void run(Machine machine, long refreshes) {
        run(machine, refreshes, () -> false);
    }

    void run(Machine machine, long refreshes, BooleanSupplier interrupted) {
        long nextShowing = System.nanoTime() + QUIET_NANOS;
        try {
            for (long done = 0; done < refreshes && machine.fault().isEmpty() && !interrupted.getAsBoolean(); ) {
                long step = Math.min(Beam.REFRESHES_PER_SECOND, refreshes - done);
                machine.run(step);
                done += step;
                if (System.nanoTime() - nextShowing > 0) {
                    nextShowing = System.nanoTime() + REPEAT_NANOS;
                    show("Refresh " + done + " of " + refreshes + " (" + 100 * done / refreshes + "%)");
                }
            }
        } finally {
            if (shownLength > 0) {
                show(" ".repeat(shownLength));
            }
        }
    }

    /** A long step of a build. */
    interface Work {
        void run() throws IOException, LoadException;
    }

    /** Names a step, and on a terminal counts its seconds. */
    void during(String step, Work work) throws IOException, LoadException {
        err.println(step + "...");
        long start = System.nanoTime();
        Timer clock = new Timer(true);
        clock.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        show(TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s");
                    }
                },
                1000,
                1000);
        try {
            work.run();
        } finally {
            clock.cancel();
            show(" ".repeat(shownLength));
        }
    }

    private void show(String line) {
        if (onTerminal()) {
            err.print(line + "\r");
            err.flush();
            shownLength = line.length();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // On Java 17 and 25, null is how a pipe shows.
    static boolean onTerminal() {
        Console console = System.console();
        try {
            // Java 22 to 24 give a console for a pipe too, and have a method that tells.
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }
}
