package vblank.api;

/**
 * The buttons of the mouse, in the order of their bits in {@link Memory#MOUSE_BUTTONS}.
 *
 * <pre>{@code
 * if (input.pressed(MouseButton.LEFT)) fireAt(input.mouseX(), input.mouseY());
 * }</pre>
 */
public enum MouseButton {
    LEFT,
    RIGHT,
    MIDDLE
}
