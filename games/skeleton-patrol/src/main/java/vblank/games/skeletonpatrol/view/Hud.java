package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.King;

/** The bar of hearts, keys and points along the top, the king's health, and the tutorial's hint along the bottom. */
public final class Hud {
    public static final int HEIGHT = 10;

    private final Art art;
    private final Score score;
    private final Tutorial tutorial;

    public Hud(Art art, Score score, Tutorial tutorial) {
        this.art = art;
        this.score = score;
        this.tutorial = tutorial;
    }

    public void draw(Screen screen, Dungeon dungeon) {
        Hero hero = dungeon.hero();
        screen.fillRect(0, 0, Screen.WIDTH, HEIGHT, Palette.BLACK);
        int beat = hero.hearts() == 1 ? (int) (dungeon.time() * 4) % 2 : 0;
        for (int heart = 0; heart < Hero.MAX_HEARTS; heart++) {
            boolean full = heart < hero.hearts();
            screen.sprite(art.get(full ? "heart" : "no-heart"), 1 + 8 * heart, full ? 1 - beat : 1);
        }
        for (int key = 0; key < hero.keys(); key++) screen.sprite(art.get("key"), 46 + 11 * key, 1);
        if (score.chain() > 1) {
            screen.text("x" + score.chain(), 88, 1, Palette.YELLOW);
            screen.fillRect(100, 4, (int) (20 * score.chainLeft()), 3, Palette.ORANGE);
        }
        String points = Integer.toString(score.points());
        screen.text(points, Screen.WIDTH - 2 - screen.textWidth(points), 1, Palette.WHITE);

        for (King king : dungeon.world().all(King.class)) {
            if (king.mood() == King.Mood.ASLEEP) continue;
            screen.fillRect(39, HEIGHT + 1, 82, 5, Palette.BLACK);
            screen.fillRect(40, HEIGHT + 2, 80, 3, Palette.PURPLE);
            screen.fillRect(40, HEIGHT + 2, (int) (80 * king.health()), 3, Palette.WHITE);
            screen.sprite(art.get("skull"), 32, HEIGHT);
        }
        String hint = tutorial.hint();
        if (!hint.isEmpty() && hero.fate() == Hero.Fate.PLAYING) {
            Lettering.panel(screen, 106, screen.textWidth(hint) + 10, 14);
            screen.centredText(hint, Lettering.MIDDLE, 109, Palette.WHITE);
        }
    }
}
