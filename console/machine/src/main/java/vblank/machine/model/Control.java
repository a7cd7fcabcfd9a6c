package vblank.machine.model;

import vblank.api.Button;
import vblank.api.Console;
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

    /** Its name in a script: {@code right} for player 1, and {@code p2-right} for player 2. */
    String word(int player) {
        return prefix(player) + Words.of(this);
    }

    /** The first format of script in which this player can press it. */
    int format(int player) {
        return player == 1 ? 1 : compareTo(MOUSE_LEFT) < 0 ? 2 : 3;
    }

    static String prefix(int player) {
        return player == 1 ? "" : "p" + player + "-";
    }

    static void checkPlayer(int player) {
        if (player < 1 || player > Console.PLAYERS) {
            throw new IllegalArgumentException("the players are 1 to " + Console.PLAYERS + ", not " + player);
        }
    }
}
