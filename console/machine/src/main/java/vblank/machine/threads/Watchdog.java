package vblank.machine.threads;

import java.util.Arrays;
import java.util.Optional;

/**
 * The one use of the wall clock inside the machine. JDK code is not metered, so a call into it can run for ever while
 * virtual time stands still. The watchdog counts ticks rather than reading a clock, so a sleeping laptop is no fault.
 */
final class Watchdog {
    static final long TICK_MILLIS = 100;
    static final int TICKS = 100;
    static final String MESSAGE = "a call into the Java library has not returned after " + TICKS * TICK_MILLIS / 1000
            + " seconds: look for an endless stream, a huge number or a slow regular expression";

    private static final long CLOSING_MILLIS = 2000;

    private final Thread cpu;
    private long call = -1;
    private int ticks;
    private volatile boolean abandoned;

    Watchdog(Thread cpu) {
        this.cpu = cpu;
    }

    /**
     * Notes that a tick has passed in the call with this number (0 for none).
     *
     * @return the CPU's stack, if it is time to give up
     */
    Optional<StackTraceElement[]> tick(long callNumber) {
        if (callNumber == 0 || callNumber != call) {
            call = callNumber;
            ticks = 0;
            return Optional.empty();
        }
        StackTraceElement[] stack = Threads.stack(cpu);
        boolean lost =
                Arrays.stream(stack).noneMatch(Watchdog::waitsForHost) && ++ticks >= TICKS && !Debugger.isPresent();
        return lost ? Optional.of(stack) : Optional.empty();
    }

    /** A slow listener or a full pipe is not the cartridge's doing. Nor is a large asset, which has limits of its own. */
    private static boolean waitsForHost(StackTraceElement frame) {
        String name = frame.getClassName();
        return name.equals("vblank.machine.clock.Scheduler")
                || name.equals("java.io.FileOutputStream")
                || name.equals("vblank.cartridge.assets.cache.AssetCache$Kind");
    }

    /** Waits for the CPU thread to end after power-off, and abandons it if it does not. */
    void join() throws InterruptedException {
        if (!abandoned) {
            cpu.join(CLOSING_MILLIS);
            if (cpu.isAlive() && !Debugger.isPresent()) {
                abandon();
            }
        }
    }

    /** Ends the thread where the JVM can. Elsewhere it runs on as a daemon, cut off from the console. */
    @SuppressWarnings({"deprecation", "removal"}) // Nothing else ends a call that never checks for interrupts.
    void abandon() {
        abandoned = true;
        try {
            cpu.stop();
        } catch (UnsupportedOperationException | NoSuchMethodError since20) {
            cpu.interrupt();
        }
    }
}
