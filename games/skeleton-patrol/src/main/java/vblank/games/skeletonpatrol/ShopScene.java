package vblank.games.skeletonpatrol;

import java.util.List;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Sounds;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.rules.Upgrade;
import vblank.kit.Scene;
import vblank.parts.Menu;

/** The pedlar on the stairs, who sells one of three upgrades. Coins that are not spent are kept. */
final class ShopScene implements Scene {
    final List<Upgrade> wares;
    private final Game game;
    private final PlayScene play;
    private final Pack pack;
    private Menu menu;
    private String patter = "“Buy one thing, or keep your coins.”";
    private double age;

    ShopScene(Game game, PlayScene play) {
        this.game = game;
        this.play = play;
        pack = play.dungeon().pack();
        wares = pack.wares(game.console().random());
        menu = wayOn();
        for (Upgrade ware : wares) menu.add(ware.label, () -> "" + ware.price, () -> buy(ware));
    }

    /** Leaving comes first, so that a player in a hurry buys nothing by accident. */
    private Menu wayOn() {
        return game.menu().width(152).ignoreInputFor(ResultScene.DEAF_TIME).add("Go deeper", () -> {
            play.descend();
            game.scenes().pop();
        });
    }

    private void buy(Upgrade ware) {
        boolean bought = pack.buy(ware);
        game.console().audio().play(bought ? Sounds.CHIME : Sounds.THUD);
        patter = bought ? "“Sold!”\n" + ware.label : "“You need " + (ware.price - pack.coins()) + " more for that.”";
        if (bought) menu = wayOn();
    }

    @Override
    public void update(Console console) {
        age += console.elapsed();
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
        screen.sprite(game.art().get("pedlar", age * 2), 14, 10, false, false, 0, 2);
        screen.text("The pedlar", 50, 10, Palette.WHITE, 2);
        screen.sprite(game.art().get("coin"), 50, 30);
        screen.text("You have " + pack.coins(), 60, 30, Palette.YELLOW);
        screen.centredText(patter, 80, 54, Palette.PEACH);
        menu.draw(screen);
    }
}
