package vblank.games.skeletonpatrol;

import vblank.api.Button;
import vblank.api.Console;
import vblank.games.skeletonpatrol.view.Art;
import vblank.kit.SceneStack;

/** What every scene shares. */
record Game(Console console, SceneStack scenes, Art art, Best best) {
    /** Whether a button was pressed on either pad. */
    boolean pressed(Button button) {
        return console.input().pressed(button) || console.input(2).pressed(button);
    }

    /** This is how a second player joins. */
    boolean secondPadConfirmed() {
        return console.input(2).pressed(Button.START) || console.input(2).pressed(Button.A);
    }

    boolean confirmed() {
        return pressed(Button.START) || pressed(Button.A);
    }
}
