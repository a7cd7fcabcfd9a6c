package vblank.parts;

import vblank.api.Console;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;

/** Remembers where each player's pointer was, so that a mouse that lies still does not fight with the pad. */
final class Pointers {
    private final int[] places = new int[Console.PLAYERS + 1];

    Pointers(Console console) {
        for (int player = 1; player <= Console.PLAYERS; player++) stirred(player, console.input(player));
    }

    /** Whether a player's pointer has clicked, or has moved since this was last asked. */
    boolean stirred(int player, Input input) {
        int before = places[player];
        places[player] = input.mouseY() * Screen.WIDTH + input.mouseX();
        return places[player] != before || input.pressed(MouseButton.LEFT);
    }
}
