package vblank.games.slapring.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;

/** Puts a comedian together from a body, a head and a face. */
public final class Actor {
    /** From the feet up to the middle of the face. */
    static final int FACE_HEIGHT = 11;

    private Actor() {}

    /**
     * Draws him standing on a point.
     *
     * @param look -1 to look left, 1 to look right
     * @param crouch how many pixels his head has sunk
     */
    public static void draw(Screen screen, Comic comic, Sprite face, int x, int feet, int look, int crouch) {
        screen.sprite(Art.body(comic), x - 7, feet - 7);
        screen.sprite(Heads.of(comic), x - 7, feet - 21 + crouch);
        screen.sprite(face, x - 4 + look, feet - 15 + crouch);
    }

    /** An arm thrown out to one side, in the follow-through of a slap. */
    static void arm(Screen screen, Comic comic, int x, int feet, int side) {
        screen.fillRect(side > 0 ? x + 4 : x - 10, feet - 7, 6, 2, Art.coat(comic));
        screen.fillRect(side > 0 ? x + 10 : x - 13, feet - 9, 3, 4, Palette.WHITE);
    }

    /** Draws him at twice the size, from the top left, nodding. */
    public static void portrait(Screen screen, Comic comic, Sprite face, int x, int y, int age) {
        int nod = age / 20 % 2;
        screen.sprite(Art.body(comic), x, y + 28, false, false, 0, 2);
        screen.sprite(Heads.of(comic), x, y + nod, false, false, 0, 2);
        screen.sprite(face, x + 6, y + 12 + nod, false, false, 0, 2);
    }
}
