package vblank.host.driving;

import vblank.host.timeline.Timeline;
import vblank.machine.input.Script;
import vblank.machine.model.Event;

/**
 * Other consoles that play the same run. While there are any, this decides when the run moves and when input enters it.
 * Every call is on the driver's thread.
 */
public interface Company {
    /** The run, and whatever is looking at it. */
    interface SharedRun {
        Timeline timeline();

        /** For a guest: swaps the run for one at power-on, with the seed, settings and save RAM of a script's header. */
        void restart(Script header);

        /** Moves the run otherwise than plainly forwards, with nothing watching on the way. */
        void jump(Runnable move);

        /** Goes to a dot at which the run will stand still, so that there is something to see of it. */
        void seek(long dot);
    }

    /** Takes the run as it stands. A host is called again after each reset. */
    void begin(SharedRun shared);

    /** The pad of this console: 1 for the host, and 0 for a guest who only watches. */
    int pad();

    /** Takes what the player at this console has done. */
    void send(Event event);

    /**
     * Is called sixty times a second, paused or not.
     *
     * @param paused whether the player at this console wants a pause
     * @return whether the game is paused
     */
    boolean tick(boolean paused);

    /** Parts from the others, and leaves the run with no guess in it. */
    void leave();

    boolean isOver();
}
