package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.kit.Motion;

/** The little moving pictures across the top of the result screens. */
public final class Tableau {
    private static final int MIDDLE = Screen.WIDTH / 2;
    private static final int GROUND = 58;

    private Tableau() {}

    /** The hero goes down an endless stair. */
    public static void stairs(Screen screen, Art art, double time) {
        screen.clip(0, 22, Screen.WIDTH, 42);
        int scroll = (int) (time * 30) % 12;
        for (int step = -7; step <= 8; step++) {
            int x = MIDDLE - 6 + 12 * step - scroll;
            int y = 48 + 3 * step - scroll / 4;
            screen.fillRect(x, y, 12, 50, Palette.NAVY);
            screen.fillRect(x, y, 12, 2, Palette.SLATE);
        }
        screen.sprite(art.get("hero-side", time * 8), MIDDLE - 8, 35);
        screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
    }

    /** The sun comes up on the hero and her treasure. */
    public static void dawn(Screen screen, Art art, double time) {
        int[] sky = {Palette.NAVY, Palette.NAVY, Palette.NAVY, Palette.PURPLE, Palette.PINK, Palette.PEACH};
        for (int band = 0; band < sky.length; band++) {
            screen.fillRect(0, band * 9, Screen.WIDTH, 14, sky[band]);
            for (int x = 0; x < Screen.WIDTH; x += 2) screen.pixel(x, band * 9 - 1, sky[band]);
        }
        screen.clip(0, 0, Screen.WIDTH, GROUND);
        int sun = GROUND + 8 - (int) Math.min(18, time * 6);
        screen.fillCircle(MIDDLE, sun, 21, Palette.ORANGE);
        screen.fillCircle(MIDDLE, sun, 19, Palette.YELLOW);
        screen.fillTriangle(-20, GROUND, 18, 40, 56, GROUND, Palette.PURPLE);
        screen.fillTriangle(108, GROUND, 146, 36, 190, GROUND, Palette.PURPLE);
        screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
        screen.fillRect(0, GROUND, Screen.WIDTH, 5, Palette.FOREST);
        screen.fillRect(0, GROUND, Screen.WIDTH, 1, Palette.GREEN);
        int jump = (int) Math.abs(6 * StrictMath.sin(time * 5));
        stand(screen, art.get("hero-down", jump > 2 ? 1 : 0), MIDDLE, jump, false);
        stand(screen, art.get("chest"), MIDDLE + 19, 0, false);
        stand(screen, art.get("gem", time * 3), MIDDLE - 16, 0, false);
        stand(screen, art.get("coin", time * 7), MIDDLE - 25, 0, false);
    }

    /** The patrol marches on, either side of the fallen hero. */
    public static void wake(Screen screen, Art art, double time) {
        screen.fillTriangle(MIDDLE, 22, 58, GROUND, 102, GROUND, Palette.NAVY);
        screen.fillRect(0, GROUND, Screen.WIDTH, 2, Palette.SLATE);
        stand(screen, art.get("hero-fallen"), MIDDLE, 0, false);
        double walked = 25 * time;
        int far = (int) Motion.patrol(20, 56, walked);
        boolean outward = Motion.patrolDirection(20, 56, walked) > 0;
        for (int rank = 0; rank < 2; rank++) {
            Sprite marcher = art.get(rank == 0 ? "skeleton" : "guard", walked / 4);
            stand(screen, marcher, MIDDLE + far + 15 * rank, 0, !outward);
            stand(screen, marcher, MIDDLE - far - 15 * rank, 0, outward);
        }
    }

    private static void stand(Screen screen, Sprite sprite, int x, int lift, boolean flip) {
        screen.sprite(sprite, x - sprite.width() / 2, GROUND + 1 - sprite.height() - lift, flip, false);
    }
}
