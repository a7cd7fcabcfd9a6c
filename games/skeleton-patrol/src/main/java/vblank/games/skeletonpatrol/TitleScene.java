package vblank.games.skeletonpatrol;

import java.util.List;
import java.util.Random;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skeletonpatrol.listeners.Music;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.view.DungeonView;
import vblank.games.skeletonpatrol.view.Effects;
import vblank.games.skeletonpatrol.view.Lettering;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;
import vblank.kit.Scene;

/** The title, over a corridor that the autopilot fights along. Nothing listens for sound or points here. */
final class TitleScene implements Scene {
    private static final double FADE_TIME = 0.5;

    /** The parade starts again after this many seconds, wherever the autopilot has got to. */
    private static final double LONGEST = 60;

    private final Game game;
    private final EventQueue events = new EventQueue();
    private final Effects effects;
    private final Countdown fade = new Countdown();
    private Dungeon dungeon;
    private DungeonView view;
    private Autopilot autopilot;
    private int parades;

    TitleScene(Game game) {
        this.game = game;
        this.effects = new Effects(events, game.art(), game.console()::blend);
        startParade();
    }

    @Override
    public void onTop() {
        game.console().audio().music(Music.TITLE);
    }

    @Override
    public void update(Console console) {
        if (game.confirmed()) {
            game.scenes().replace(new PlayScene(game));
            return;
        }
        double elapsed = console.elapsed();
        dungeon.update(List.of(autopilot.decide()), elapsed);
        events.dispatch();
        effects.update(elapsed);
        boolean over = dungeon.fate() != Hero.Fate.PLAYING || dungeon.time() > LONGEST;
        if (over && !fade.isRunning()) fade.start(FADE_TIME);
        if (fade.update(elapsed)) startParade();
    }

    @Override
    public void draw(Screen screen) {
        double blend = game.console().blend();
        view.draw(screen, blend);
        if (fade.isRunning()) view.drawIris(screen, blend, 1 - fade.progress());
        else if (parades > 1) view.drawIris(screen, blend, dungeon.time() / FADE_TIME);

        Sprite logo = game.art().get("logo");
        screen.sprite(logo, Lettering.MIDDLE - logo.width() / 2, 2);
        screen.fillRect(0, 99, Screen.WIDTH, 21, Palette.BLACK);
        int glow = (int) (dungeon.time() * 2) % 2 == 0 ? Palette.WHITE : Palette.CYAN;
        int best = game.best().points();
        String invitation = "Press Enter" + (best > 0 ? "    ★ Best " + best : " to play");
        screen.centredText(
                dungeon.time() % 6 < 4 ? invitation : "Pad 2 can join at any time", Lettering.MIDDLE, 101, glow);
        Lettering.keys(screen, 111, "Arrows", "move", "Z", "sword", "X", "dash");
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
