package vblank.games.skeletonpatrol;

import java.util.List;
import java.util.Random;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skeletonpatrol.listeners.Music;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.view.DungeonView;
import vblank.games.skeletonpatrol.view.Effects;
import vblank.kit.EventQueue;
import vblank.kit.Scene;
import vblank.parts.Menu;
import vblank.parts.Transition;

/** The title, over a corridor that the autopilot fights along. Nothing listens for sound or points here. */
final class TitleScene implements Scene {

    /** The parade starts again after this many seconds, wherever the autopilot has got to. */
    private static final double LONGEST = 60;

    private final Game game;
    private final EventQueue events = new EventQueue();
    private final Effects effects;
    private final Transition iris;
    private final Menu menu;
    private Dungeon dungeon;
    private DungeonView view;
    private Autopilot autopilot;
    private int parades;

    TitleScene(Game game) {
        this.game = game;
        this.effects = new Effects(events, game.art(), game.console());
        iris = new Transition(game.console());
        int best = game.best().points();
        menu = game.menu().bottom(110).add("Play", () -> game.scenes().replace(new PlayScene(game)));
        menu.add(
                "High scores",
                () -> best > 0 ? "★ " + best : "",
                () -> game.scores().show(game.scenes()));
        startParade();
    }

    @Override
    public void onTop() {
        game.console().audio().music(Music.TITLE);
    }

    @Override
    public void update(Console console) {

        double elapsed = console.elapsed();
        dungeon.update(List.of(autopilot.decide()), elapsed);
        events.dispatch();
        effects.update(elapsed);
        boolean over = dungeon.fate() != Hero.Fate.PLAYING || dungeon.time() > LONGEST;
        if (over) iris.start(Transition.Kind.IRIS, this::startParade);
        iris.update(elapsed);
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        view.draw(screen, game.scenes().top() == this ? game.console().blend() : 1, iris);
        if (game.scenes().top() != this) return;
        Sprite logo = game.art().get("logo");
        screen.sprite(logo, 80 - logo.width() / 2, 2);
        menu.draw(screen);
        screen.fillRect(0, 110, Screen.WIDTH, 10, Palette.BLACK);
        screen.centredText(
                dungeon.time() % 6 < 4 ? Tutorial.CONTROLS : "Player 2 joins with Ⓐ at any time",
                80,
                111,
                Palette.GREY);
    }

    Dungeon dungeon() {
        return dungeon;
    }

    private void startParade() {
        Console console = game.console();
        dungeon = new Dungeon(console.assets().text("parade.txt"), new Pack(), events, new Random(parades));
        view = new DungeonView(console.assets(), game.art(), dungeon, parades % Floor.ALL.size(), effects, 0);
        autopilot = new Autopilot(dungeon, dungeon.hero(), new Random(0));
        parades++;
        effects.clear();
        console.watch("Entities", dungeon.world());
        console.watch("Events", events);
    }
}
