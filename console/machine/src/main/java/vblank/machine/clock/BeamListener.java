package vblank.machine.clock;

/** Hears of the beam's three moments in each refresh, on the CPU's thread. */
public interface BeamListener {
    /** The beam is at line 0, dot 0. */
    void refreshBegan(long refresh);

    /** The beam is starting line 120, and has read the whole picture. */
    void verticalBlank(long refresh);

    /** The beam has finished line 149. */
    void refreshEnded(long refresh);
}
