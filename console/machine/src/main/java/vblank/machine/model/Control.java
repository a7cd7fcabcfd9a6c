package vblank.machine.model;

import vblank.api.Button;
import vblank.api.MouseButton;

/** Everything that can be pressed: the pad's buttons in their order, then the mouse's in theirs. */
@SuppressWarnings("EnumOrdinal") // The order is the bits of the pad and mouse registers.
public enum Control {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    START,
    SELECT,
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_MIDDLE;

    private static final Control[] ALL = values();

    public static Control of(Button button) {
        return ALL[button.ordinal()];
    }

    public static Control of(MouseButton button) {
        return ALL[MOUSE_LEFT.ordinal() + button.ordinal()];
    }

    public int bit() {
        return 1 << ordinal();
    }
}
