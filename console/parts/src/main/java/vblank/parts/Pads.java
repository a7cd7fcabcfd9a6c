package vblank.parts;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.MouseButton;

/**
 * Questions that most games ask of the pads.
 *
 * <pre>{@code
 * x += Pads.across(console.input()) * speed;
 * if (Pads.anyPressed(console, Button.START)) pause();
 * }</pre>
 */
public final class Pads {
    private Pads() {}

    /** 1 while Right is held, -1 while Left is, and otherwise 0. */
    public static int across(Input input) {
        return (input.held(Button.RIGHT) ? 1 : 0) - (input.held(Button.LEFT) ? 1 : 0);
    }

    /** 1 while Down is held, -1 while Up is, and otherwise 0. */
    public static int down(Input input) {
        return (input.held(Button.DOWN) ? 1 : 0) - (input.held(Button.UP) ? 1 : 0);
    }

    /** Whether any player has just pressed a button. */
    public static boolean anyPressed(Console console, Button button) {
        for (int player = 1; player <= Console.PLAYERS; player++) {
            if (console.input(player).pressed(button)) return true;
        }
        return false;
    }

    /** Whether any player wants to go on: by A, Start, a click or a tap. */
    public static boolean confirmed(Console console) {
        for (int player = 1; player <= Console.PLAYERS; player++) {
            if (console.input(player).pressed(MouseButton.LEFT)) return true;
        }
        return anyPressed(console, Button.A) || anyPressed(console, Button.START);
    }

    /** A step through a list: 1 for one button, and -1 for the other. It repeats while the button is held. */
    static int step(Input input, Button back, Button on) {
        return (input.repeated(on) ? 1 : 0) - (input.repeated(back) ? 1 : 0);
    }
}
