package vblank.machine.model;

/**
 * Counts the CPU's cycles. Every few instructions of a cartridge pass through {@link #spend}, so it is one subtraction
 * and one test; all else waits until the cycles granted have run out. Only the CPU thread uses it.
 */
public final class Meter {
    private final Runnable whenSpent;
    private long limit;
    private long left;

    /** The action runs on reaching the limit, and must {@linkplain #limit move it} past the present or throw. */
    public Meter(Runnable whenSpent) {
        this.whenSpent = whenSpent;
    }

    /**
     * Lets up to 2<sup>62</sup> cycles pass. It may wait for the horizon.
     *
     * @throws Halt now and on every later call, once the cartridge has to stop
     */
    public void spend(long cycles) {
        if ((left -= cycles) <= 0) {
            whenSpent.run();
        }
    }

    /** Lets a few cycles pass without looking at the limit. A {@link #spend} has to follow before time is read. */
    public void owe(int cycles) {
        left -= cycles;
    }

    /** Lets the cycles pass only if nothing else has to happen before they end. */
    public boolean trySpend(int cycles) {
        if (cycles >= left) {
            return false;
        }
        left -= cycles;
        return true;
    }

    /** The number of the next cycle, counted from power-on. */
    public long now() {
        return limit - left;
    }

    /** Sets the cycle at which something next has to happen. */
    public void limit(long cycle) {
        left = cycle - now();
        limit = cycle;
    }

    /** Sets the count to a cycle, with the limit already reached. */
    public void setTo(long cycle) {
        limit = cycle;
        left = 0;
    }
}
