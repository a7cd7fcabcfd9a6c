package vblank.desktop.app;

import vblank.cartridge.source.Cartridges;
import vblank.project.export.Export;

/** How much of the console a jar shows. */
public enum Edition {
    CONSOLE,
    /** One game, with the modes and the lab but no shelf. */
    GAME_WITH_CONTROLS,
    /** One game as its players should see it. */
    GAME;

    static final Edition CURRENT = !Cartridges.isPacked()
            ? CONSOLE
            : Edition.class.getResource("/" + Export.CONTROLS_FILE) != null ? GAME_WITH_CONTROLS : GAME;

    static boolean hasShelf() {
        return CURRENT == CONSOLE;
    }

    /** A game for one player is shipped without it. */
    static boolean hasNetplay() {
        return Edition.class.getResource("/vblank/desktop/friends/Friends.class") != null;
    }

    static boolean hasControls() {
        return CURRENT != GAME;
    }
}
