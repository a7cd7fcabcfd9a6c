package vblank.desktop.keys;

/** What can be pressed on a gamepad. The four face buttons are named by place, since makers letter them differently. */
public enum GamepadControl {
    // The buttons, in SDL's order.
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    GUIDE,
    START,
    LEFT_STICK_CLICK,
    RIGHT_STICK_CLICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,

    // Each half of an axis, by SDL's number for it.
    STICK_LEFT(0, -1),
    STICK_RIGHT(0, 1),
    STICK_UP(1, -1),
    STICK_DOWN(1, 1),
    RIGHT_STICK_LEFT(2, -1),
    RIGHT_STICK_RIGHT(2, 1),
    RIGHT_STICK_UP(3, -1),
    RIGHT_STICK_DOWN(3, 1),
    LEFT_TRIGGER(4, 1),
    RIGHT_TRIGGER(5, 1);

    final int axis;

    /** Which way the axis has to move; 0 for a button. */
    final int sign;

    GamepadControl() {
        this(0, 0);
    }

    GamepadControl(int axis, int sign) {
        this.axis = axis;
        this.sign = sign;
    }
}
