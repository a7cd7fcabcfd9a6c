package vblank.api;

/**
 * The buttons of the pad, in the order of their bits in {@link Memory#PAD}.
 *
 * <pre>{@code
 * if (console.input().pressed(Button.START)) paused = !paused;
 * }</pre>
 */
public enum Button {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    START,
    SELECT
}
