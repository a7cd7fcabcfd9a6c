package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.King;
import vblank.parts.Style;

/** The bar of hearts, keys, coins and points along the top, the king's health, and the tutorial's hint along the bottom. */
public final class Hud {
    public static final int HEIGHT = 10;

    private final Art art;
    private final Style style;
    private final Score score;
    private final Tutorial tutorial;

    public Hud(Art art, Style style, Score score, Tutorial tutorial) {
        this.art = art;
        this.style = style;
        this.score = score;
        this.tutorial = tutorial;
    }

    public void draw(Screen screen, Dungeon dungeon) {
        screen.fillRect(0, 0, Screen.WIDTH, HEIGHT, Palette.BLACK);
        for (Hero hero : dungeon.heroes()) drawHearts(screen, dungeon, hero);
        for (int key = 0; key < dungeon.keys(); key++) screen.sprite(art.get("key"), 51 + 6 * key, 1);
        screen.sprite(art.get("coin"), 69, 1);
        screen.text(Integer.toString(dungeon.pack().coins()), 78, 1, Palette.YELLOW);
        if (score.chain() > 1) {
            screen.text("×" + score.chain(), 102, 0, Palette.ORANGE);
            screen.fillRect(102, 8, (int) (12 * score.chainLeft()), 1, Palette.ORANGE);
        }
        String points = Integer.toString(score.points());
        screen.text(points, Screen.WIDTH - 2 - screen.textWidth(points), 1, Palette.WHITE);

        for (King king : dungeon.world().all(King.class)) {
            if (king.mood() == King.Mood.ASLEEP) continue;
            style.meter(screen, 63, HEIGHT + 1, 83, 5, king.health(), Palette.WHITE);
            for (int third = 1; third < 3; third++) screen.fillRect(63 + 27 * third, HEIGHT + 1, 1, 5, Palette.BLACK);
            screen.sprite(art.get("skull"), 56, HEIGHT);
        }
        String hint = tutorial.hint();
        if (!hint.isEmpty() && dungeon.fate() == Hero.Fate.PLAYING) {
            style.notice(screen, hint, 80, 109, Palette.WHITE);
        }
    }

    /** The second hero's hearts hang under the first's, in her own colour. */
    private void drawHearts(Screen screen, Dungeon dungeon, Hero hero) {
        int y = hero.isSecond() ? HEIGHT : 1;
        int beat = hero.hearts() == 1 ? (int) (dungeon.time() * 4) % 2 : 0;
        for (int heart = 0; heart < dungeon.pack().hearts(); heart++) {
            if (heart < hero.hearts()) screen.sprite(Figures.dressed(art.get("heart"), hero), 1 + 8 * heart, y - beat);
            else screen.sprite(art.get("no-heart"), 1 + 8 * heart, y);
        }
    }
}
