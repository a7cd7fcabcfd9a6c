package vblank.games.slapring.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Venue;

/** The back wall and the floor of each venue. */
final class Backdrop {
    /** The first row of the floor. */
    private static final int FLOOR = 29;

    private static final int BEAM = Palette.cube(1, 1, 2);

    private Backdrop() {}

    static void draw(Screen screen, Venue venue, int age) {
        switch (venue) {
            case HALL -> {
                Theatre.curtain(screen, 0, FLOOR);
                floor(screen, Palette.NAVY, Palette.ORANGE);
            }
            case PIER -> pier(screen, age);
            case BIG_TOP -> bigTop(screen);
            case CELLAR -> screen.fillRect(0, 0, Screen.WIDTH, Theatre.FRONT, Palette.BLACK);
            case PALACE -> palace(screen, age);
        }
        if (!venue.isDark()) searchlights(screen, age);
    }

    /** They sweep several pixels in an update, so with vsync off their edges are where a tear is easiest to see. */
    private static void searchlights(Screen screen, int age) {
        for (int side = -1; side <= 1; side += 2) {
            int x = 80 + (int) (120 * StrictMath.sin(age / 17.0 + side));
            screen.fillTriangle(80 + 30 * side, -200, x - 14, Theatre.FRONT, x + 14, Theatre.FRONT, BEAM);
        }
    }

    private static void floor(Screen screen, int boards, int edge) {
        screen.fillRect(0, FLOOR - 1, Screen.WIDTH, 1, edge);
        screen.fillRect(0, FLOOR, Screen.WIDTH, Theatre.FRONT - FLOOR, boards);
    }

    private static void pier(Screen screen, int age) {
        screen.fillRect(0, 0, Screen.WIDTH, 19, Palette.cube(4, 2, 2));
        screen.fillCircle(136, 19, 7, Palette.YELLOW);
        screen.fillRect(0, 19, Screen.WIDTH, FLOOR - 19, Palette.cube(0, 1, 3));
        for (int wave = 0; wave < 12; wave++) {
            screen.fillRect((wave * 29 + age / 6) % 170 - 8, 20 + wave % 4 * 2, 6, 1, Palette.BLUE);
        }
        for (int x = 4; x < Screen.WIDTH; x += 19) screen.fillRect(x, 22, 1, 6, Palette.WHITE);
        screen.fillRect(0, 22, Screen.WIDTH, 1, Palette.WHITE);
        floor(screen, Palette.cube(1, 1, 1), Palette.WHITE);
        for (int y = FLOOR + 5; y < Theatre.FRONT; y += 7) screen.fillRect(0, y, Screen.WIDTH, 1, Palette.NAVY);
    }

    private static void bigTop(Screen screen) {
        for (int x = 0; x < Screen.WIDTH; x += 10) {
            screen.fillRect(x, 0, 10, FLOOR, x % 20 == 0 ? Palette.cube(3, 0, 0) : Palette.cube(3, 3, 2));
            screen.fillTriangle(x, 10, x + 9, 10, x + 4, 16, x % 20 == 0 ? Palette.YELLOW : Palette.BLUE);
        }
        floor(screen, Palette.cube(0, 1, 1), Palette.YELLOW);
    }

    private static void palace(Screen screen, int age) {
        screen.fillRect(0, 0, Screen.WIDTH, FLOOR, Palette.NAVY);
        for (int x = 5; x < Screen.WIDTH; x += 24) {
            screen.fillRect(x, 0, 6, FLOOR, Palette.GREY);
            screen.fillRect(x - 1, 10, 8, 2, Palette.YELLOW);
            screen.text("★", x + 13, 14, (age / 20 + x / 24) % 3 == 0 ? Palette.WHITE : Palette.ORANGE);
        }
        floor(screen, Palette.cube(1, 0, 1), Palette.YELLOW);
    }
}
