package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Fire;
import vblank.games.skeletonpatrol.rules.Guard;
import vblank.games.skeletonpatrol.rules.King;

/** The marks on the floor that give fair warning of an attack: where it will fall, and when. */
final class Warnings {
    private Warnings() {}

    static void draw(Screen screen, Actor actor, int x, int y) {
        if (actor instanceof Guard guard) {
            double left = guard.timeLeft();
            if (guard.mood() == Guard.Mood.HEAVING) {
                blast(screen, x, y, Guard.SLAM_RADIUS, 1 - left / Guard.Mood.HEAVING.seconds, Palette.RED);
            } else if (guard.mood() == Guard.Mood.AIMING) {
                // The ring closes on the guard at the moment of the glint.
                double wait = Math.max(0, left - Guard.GLINT_TIME);
                screen.circle(x, y - 2, 9 + (int) (36 * wait), wait > 0 ? Palette.YELLOW : Palette.WHITE);
                path(screen, x, y, guard.aim(), 10, 34);
            }
        } else if (actor instanceof King king && king.mood() == King.Mood.ROARING) {
            path(screen, x, y, king.aim(), 12 + (int) (king.age() * 40) % 8, 80);
        } else if (actor instanceof Fire fire && !fire.hasErupted()) {
            blast(screen, x, y, Fire.RADIUS, fire.age() / Fire.WARNING_TIME, Palette.ORANGE);
        }
    }

    /** A ring that fills from the middle, and goes off when it is full. */
    private static void blast(Screen screen, int x, int y, double radius, double progress, int colour) {
        screen.circle(x, y, (int) radius, colour);
        screen.dither(0.25);
        screen.fillCircle(x, y, (int) (radius * progress), colour);
        screen.dither(1);
    }

    private static void path(Screen screen, int x, int y, double radians, int from, int to) {
        for (int far = from; far < to; far += 8) {
            int dotX = x + (int) (far * StrictMath.cos(radians));
            screen.fillCircle(dotX, y + (int) (far * StrictMath.sin(radians)), 1, Palette.ORANGE);
        }
    }
}
