package vblank.machine.model;

/**
 * Observes a machine, and changes nothing in it. Every call comes on the CPU thread, in order of virtual time, which is given in dots since
 * power-on. Frames count from 1; frame 0 is the blank page. An array is the machine's own: read it during the call, and
 * copy what is to be kept.
 */
public interface Probe {
    /** The beam is at line 0, dot 0. */
    default void refreshBegan(long refresh) {}

    /** The beam has reached line 120, having read these 19,200 bytes. */
    default void pictureScanned(long refresh, byte[] scanned) {}

    /** The beam has finished line 149. */
    default void refreshEnded(long refresh) {}

    /** The CPU has turned to something else. {@link Activity#INPUT} begins a pass, and with it a frame. */
    default void activity(Activity activity, long dot) {}

    /** An event, live or scripted, has entered the machine at the start of its refresh. */
    default void eventEntered(Stamped event) {}

    /** A pad or mouse event has reached the update that is about to run. */
    default void inputDelivered(Stamped event) {}

    /** The settings at power-on, and after each change. */
    default void settingsChanged(Settings settings, long dot) {}

    /** The cartridge's {@code update} has returned. */
    default void updateEnded(long dot) {}

    /** The loop has fallen too far behind, and will never run these updates. */
    default void updatesSkipped(long count) {}

    /** The cartridge's {@code draw} has returned, leaving this page. */
    default void frameFinished(long frame, long dot, byte[] page) {}

    /**
     * A frame is now whole in the displayed page: drawn, copied or flipped there.
     *
     * @param scanned the last byte that the beam read at each address, up to this dot
     */
    default void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {}

    /** The beam first read something of this frame at this dot, which is in the past. */
    default void frameShown(long frame, long dot) {}

    /** Nothing of this frame was shown, and nothing will be. */
    default void frameDropped(long frame) {}

    /** The verdict on a refresh. It may have to wait for the frame in progress, so verdicts can come out of order. */
    default void refreshJudged(long refresh, boolean torn) {}

    /** Save RAM changed in the pass that has just ended. */
    default void saveChanged(byte[] saveRam) {}

    /** A pass has ended, so none of the cartridge's methods is running. */
    default void passEnded() {}

    /** The cartridge has stopped for good. The beam scans on. */
    default void faulted(Fault fault) {}
}
