package vblank.host.analysis;

import java.util.OptionalLong;

/**
 * The life of one finished frame. All times are in dots, and those about the screen are empty unless it was shown.
 *
 * @param start when its pass of the loop began, from power-on
 * @param busy the part of the pass in which the CPU worked
 * @param waiting the rest of the pass
 * @param toScreen from the start to its first dot on screen
 * @param onScreen from that dot to the first dot of the next frame that was shown
 * @param inputToScreen from its earliest input to its first dot. A dropped frame's input counts for the next one shown
 */
public record FrameTimes(
        long frame,
        long start,
        long updates,
        long busy,
        long waiting,
        Fate fate,
        OptionalLong toScreen,
        OptionalLong onScreen,
        OptionalLong inputToScreen) {
    /** What became of a frame. */
    public enum Fate {
        SHOWN,
        DROPPED,
        /** Still on its way to the screen when the run ended. */
        PENDING
    }
}
