package vblank.games.skirmish.rules;

import vblank.kit.PageManager;

/** Which pages were locked during each recent update. A write context has closed before anything is drawn, so the overlay needs this record. */
public final class LockLog {
    /** How many updates are remembered. */
    public static final int LENGTH = 40;

    public enum Lock {
        FREE,
        /** The update read it. */
        CURRENT,
        /** The update wrote it. */
        NEXT,
        /** A planner held it. */
        HELD
    }

    private final Lock[][] locks;

    LockLog(int pages) {
        locks = new Lock[pages][LENGTH];
    }

    /** Call it while the update's write context is open. */
    void record(PageManager<?> pages, int tick) {
        int newest = pages.newest();
        for (int page = 0; page < locks.length; page++) {
            Lock lock = pages.readLocks(page) > 0 ? Lock.HELD : Lock.FREE;
            if (page == newest) lock = Lock.CURRENT;
            else if (pages.writeLocked(page)) lock = Lock.NEXT;
            locks[page][tick % LENGTH] = lock;
        }
    }

    /** A page's lock during one of the last {@link #LENGTH} updates. */
    public Lock during(int tick, int page) {
        return tick < 1 ? Lock.FREE : locks[page][tick % LENGTH];
    }
}
