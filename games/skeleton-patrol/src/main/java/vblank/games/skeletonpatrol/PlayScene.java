package vblank.games.skeletonpatrol;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.listeners.Sounds;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.view.DungeonView;
import vblank.games.skeletonpatrol.view.Effects;
import vblank.games.skeletonpatrol.view.Hud;
import vblank.games.skeletonpatrol.view.Lettering;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;
import vblank.kit.Scene;

/** The game itself. This is the only place where the rules and their listeners meet, and all they share is a queue. */
final class PlayScene implements Scene {
    private static final double OPENING_TIME = 0.6;
    private static final double CLOSING_TIME = 1;
    private static final double BANNER_TIME = 2.2;

    private final Game game;
    private final EventQueue events = new EventQueue(256);
    private final Score score = new Score(events);
    private final Tutorial tutorial = new Tutorial(events);
    private final Effects effects;
    private final Hud hud;
    private final Countdown closing = new Countdown();
    private int bestBefore;
    private int depth;
    private Dungeon dungeon;
    private DungeonView view;

    PlayScene(Game game) {
        this.game = game;
        effects = new Effects(events, game.art(), this::blend);
        hud = new Hud(game.art(), score, tutorial);
        bestBefore = game.best().points();
        enter(0);
        Sounds.listen(events, game.console().audio(), this::distanceFromHero);
        game.console().watch("Events", events);
    }

    @Override
    public void update(Console console) {
        Input input = console.input();
        if (input.pressed(Button.START) && dungeon.hero().fate() == Hero.Fate.PLAYING) {
            game.scenes().push(new PauseScene(game, this));
            return;
        }
        double elapsed = console.elapsed();
        dungeon.update(intent(input), elapsed); // Every entity takes its turn, and some send events.
        events.dispatch(); // Only now do the listeners hear them.

        score.update(elapsed);
        tutorial.update(elapsed);
        effects.update(elapsed);
        game.best().offer(score.points());
        if (dungeon.hero().fate() != Hero.Fate.PLAYING && !closing.isRunning()) closing.start(CLOSING_TIME);
        if (closing.update(elapsed)) game.scenes().push(new ResultScene(game, this));
    }

    @Override
    public void draw(Screen screen) {
        view.draw(screen, blend());
        double open = closing.isRunning() ? 1 - closing.progress() : dungeon.time() / OPENING_TIME;
        view.drawIris(screen, blend(), open * open);
        hud.draw(screen, dungeon);
        if (dungeon.time() < BANNER_TIME) {
            Lettering.panel(screen, 14, 92, 14);
            screen.centredText(floorName(), Lettering.MIDDLE, 17, Palette.YELLOW);
        }
    }

    Dungeon dungeon() {
        return dungeon;
    }

    DungeonView view() {
        return view;
    }

    Score score() {
        return score;
    }

    Tutorial tutorial() {
        return tutorial;
    }

    String floorName() {
        return (depth + 1) + "/" + Floor.ALL.size() + "  "
                + Floor.ALL.get(depth).name();
    }

    boolean isLastFloor() {
        return depth == Floor.ALL.size() - 1;
    }

    boolean isNewBest() {
        return score.points() > bestBefore;
    }

    void descend() {
        enter(depth + 1);
    }

    /** Starts this floor again, at the price of the score. */
    void retry() {
        bestBefore = game.best().points();
        score.reset();
        enter(depth);
    }

    private void enter(int newDepth) {
        Console console = game.console();
        Floor floor = Floor.ALL.get(newDepth);
        depth = newDepth;
        dungeon = new Dungeon(console.assets().text(floor.plan()), events, console.random());
        view = new DungeonView(console.assets(), game.art(), dungeon, floor.theme(), effects, Hud.HEIGHT);
        effects.clear();
        console.audio().music(floor.tune());
        console.watch("Entities", dungeon.world());
    }

    /** While paused there is no next update to glide towards. */
    private double blend() {
        return game.scenes().top() instanceof PlayScene ? game.console().blend() : 1;
    }

    private double distanceFromHero(Event event) {
        return StrictMath.hypot(
                event.x() - dungeon.hero().x(), event.y() - dungeon.hero().y());
    }

    private static Intent intent(Input input) {
        int dx = (input.held(Button.RIGHT) ? 1 : 0) - (input.held(Button.LEFT) ? 1 : 0);
        int dy = (input.held(Button.DOWN) ? 1 : 0) - (input.held(Button.UP) ? 1 : 0);
        return new Intent(dx, dy, input.pressed(Button.A), input.pressed(Button.B));
    }
}
