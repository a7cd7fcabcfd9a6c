package vblank.studio.window;

import java.util.function.Consumer;
import vblank.machine.model.Beam;

/**
 * Pauses a game that nobody is playing, and lets it go on when it is wanted. Otherwise an hour of editing would be an
 * hour to replay after each new field, with the game's music all the while. A pause of the user's own is left alone.
 */
final class Resting {
    static final int AFTER_TICKS = 60;

    /** The player takes a moment to obey. */
    private static final int SETTLING_TICKS = 5;

    private final Consumer<Boolean> pause;
    private int ticks;
    private boolean resting;
    private boolean userDecides;
    private long restsAt;

    Resting(Consumer<Boolean> pause) {
        this.pause = pause;
    }

    boolean isResting() {
        return resting;
    }

    /** The pause is the user's own from now on. */
    void leaveToUser() {
        resting = false;
        userDecides = true;
    }

    void wake() {
        ticks = 0;
        if (resting) {
            resting = false;
            pause.accept(false);
        }
    }

    /** It is called ten times a second. */
    void tick(boolean played, boolean paused, long dot) {
        ticks++;
        if (played || (resting && dot < Beam.DOTS_PER_REFRESH)) {
            userDecides = false;
            wake();
        } else if (ticks <= SETTLING_TICKS) {
            restsAt = dot;
        } else if (resting ? !paused || dot != restsAt : paused) {
            resting = false;
            userDecides = true;
        } else if (!resting && !userDecides && ticks > AFTER_TICKS) {
            resting = true;
            ticks = 0;
            pause.accept(true);
        }
    }
}
