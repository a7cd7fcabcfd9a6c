package vblank.machine.clock;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Costs;
import vblank.machine.model.Halt;
import vblank.machine.model.Meter;

/** Ends a call of the cartridge that goes on too long or must be stopped, in a way that the cartridge cannot catch. */
public final class CallGuard {
    private static final long ASIDE_CYCLES = 1_000_000;

    private final Meter meter;

    private long calls;
    private int openCalls;
    private volatile long number;
    private long deadline = Long.MAX_VALUE;
    private boolean aside;
    private @Nullable CartridgeFault stopped;
    private long stoppedAt;

    CallGuard(Meter meter) {
        this.meter = meter;
    }

    /** A number that differs for each call of the cartridge, and is 0 between calls. Any thread may ask. */
    public long number() {
        return number;
    }

    /** The cycle in which the present call will have lasted too long. */
    long deadline() {
        return deadline;
    }

    /** For when the meter has run out: a call that has been stopped, or one made aside, gets no more cycles. */
    void haltIfDue(boolean poweredOff) {
        if (stopped != null || aside || poweredOff) {
            meter.setTo(stoppedAt);
            throw new Halt();
        }
    }

    /** Starts the count towards the limit on one call. A call from the cartridge's own loop is part of its pass. */
    public void enter() {
        if (openCalls++ == 0) {
            number = ++calls;
            deadline = meter.now() + Costs.CALL_LIMIT;
        }
    }

    /** Ends a call that has returned. One that was stopped stays stopped, even if it swallowed the signal. */
    public void leave() {
        if (stopped != null) {
            throw new Halt();
        }
        if (--openCalls == 0) {
            number = 0;
            deadline = Long.MAX_VALUE;
        }
    }

    /** Ends a call that has thrown, and gives the true cause. */
    public Throwable fail(Throwable thrown) {
        Throwable cause = thrown;
        if (stopped != null) {
            cause = stopped;
            stopped = null;
            meter.setTo(stoppedAt);
        }
        openCalls = 1;
        leave();
        return cause;
    }

    /** Ends the present call with a fault that the cartridge cannot catch. */
    public void stop(String message) {
        if (stopped == null && !aside) {
            stopped = new CartridgeFault(message);
            stoppedAt = meter.now();
            meter.setTo(stoppedAt);
        }
        throw new Halt();
    }

    /** Runs a little cartridge code outside virtual time. It gives the fallback if that fails or goes on too long. */
    public <T> T aside(Supplier<T> work, T fallback) {
        long now = meter.now();
        aside = true;
        meter.limit(now + ASIDE_CYCLES);
        try {
            return work.get();
        } catch (RuntimeException | Error failed) {
            return fallback;
        } finally {
            aside = false;
            meter.setTo(now);
        }
    }
}
