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
    SELECT;

    /**
     * This button's picture in the built-in font, so that a prompt is true for a keyboard, a gamepad and a phone:
     * {@code "Press " + Button.A.icon()}. You can also write the characters themselves: Ⓐ, Ⓑ, ⏵ for Start, ⏹ for Select
     * and ✚ for all four arrows.
     */
    public String icon() {
        return switch (this) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            case A -> "Ⓐ";
            case B -> "Ⓑ";
            case START -> "⏵";
            case SELECT -> "⏹";
        };
    }
}
