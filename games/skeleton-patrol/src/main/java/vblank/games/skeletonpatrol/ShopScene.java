package vblank.games.skeletonpatrol;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Sounds;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.rules.Upgrade;
import vblank.games.skeletonpatrol.view.Lettering;
import vblank.kit.Scene;

/** The pedlar on the stairs, who sells one of three upgrades. Coins that are not spent are kept. */
final class ShopScene implements Scene {
    private static final int ROW_HEIGHT = 12;

    final List<Upgrade> wares;
    private final Game game;
    private final PlayScene play;
    private final Pack pack;

    /** The row picked. The one after the wares buys nothing. */
    private int row;

    private double age;

    ShopScene(Game game, PlayScene play) {
        this.game = game;
        this.play = play;
        this.pack = play.dungeon().pack();
        this.wares = pack.wares(game.console().random());
    }

    @Override
    public void update(Console console) {
        age += console.elapsed();
        if (game.pressed(Button.DOWN)) row = (row + 1) % (wares.size() + 1);
        if (game.pressed(Button.UP)) row = Math.floorMod(row - 1, wares.size() + 1);
        if (age < ResultScene.DEAF_TIME || !game.confirmed()) return;
        if (row < wares.size() && !pack.buy(wares.get(row))) {
            console.audio().play(Sounds.THUD);
            return;
        }
        console.audio().play(Sounds.CHIME);
        play.descend();
        game.scenes().pop();
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
        screen.sprite(game.art().get("pedlar", age * 2), 14, 6, false, false, 0, 2);
        screen.text("The pedlar", 50, 6, Palette.WHITE, 2);
        screen.text("“One each visit.”", 50, 25, Palette.PEACH);
        drawCoins(screen, pack.coins(), 25, Palette.YELLOW);
        for (int each = 0; each <= wares.size(); each++) {
            int y = 43 + ROW_HEIGHT * each;
            if (each == row) screen.fillRect(6, y - 2, 150, ROW_HEIGHT, Palette.NAVY);
            if (each == row) screen.text("→", 9, y, Palette.YELLOW);
            if (each == wares.size()) {
                screen.text("Nothing", 19, y, Palette.WHITE);
            } else {
                boolean affordable = wares.get(each).price <= pack.coins();
                screen.text(wares.get(each).title, 19, y, affordable ? Palette.WHITE : Palette.GREY);
                drawCoins(screen, wares.get(each).price, y, affordable ? Palette.YELLOW : Palette.RED);
            }
        }
        String effect = row < wares.size() ? wares.get(row).effect : "Keep your coins for later";
        screen.centredText(effect, Lettering.MIDDLE, 96, Palette.CYAN);
        Lettering.keys(screen, 110, "↑↓", "choose", "Enter", "go deeper");
    }

    private void drawCoins(Screen screen, int coins, int y, int colour) {
        String digits = Integer.toString(coins);
        screen.text(digits, 144 - screen.textWidth(digits), y, colour);
        screen.sprite(game.art().get("coin"), 146, y);
    }
}
