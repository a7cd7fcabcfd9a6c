package vblank.games.skeletonpatrol;

import java.util.List;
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
import vblank.games.skeletonpatrol.rules.Pack;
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
    private static final double BANNER_TIME = 2.6;

    private final Game game;
    private final EventQueue events = new EventQueue(256);
    private final Score score = new Score(events);
    private final Tutorial tutorial = new Tutorial(events);
    private final Effects effects;
    private final Hud hud;
    private final Countdown closing = new Countdown();
    private int bestBefore;
    private int depth;
    private Pack packOnArrival = new Pack();
    private Dungeon dungeon;
    private DungeonView view;

    PlayScene(Game game) {
        this.game = game;
        effects = new Effects(events, game.art(), this::blend);
        hud = new Hud(game.art(), score, tutorial);
        bestBefore = game.best().points();
        enter(0, game.secondPadConfirmed());
        Sounds.listen(events, game.console().audio(), this::distanceFromHero);
        game.console().watch("Events", events);
    }

    @Override
    public void update(Console console) {
        Input first = console.input();
        Input second = console.input(2);
        boolean playing = dungeon.fate() == Hero.Fate.PLAYING;
        if (playing && !isTogether() && game.secondPadConfirmed()) {
            dungeon.join();
        } else if (playing && game.pressed(Button.START)) {
            game.scenes().push(new PauseScene(game, this));
            return;
        }
        double elapsed = console.elapsed();
        dungeon.update(
                List.of(intent(first), intent(second)), elapsed); // Every entity takes its turn, and some send events.
        events.dispatch(); // Only now do the listeners hear them.

        score.update(elapsed);
        tutorial.update(elapsed);
        effects.update(elapsed);
        game.best().offer(score.points());
        if (dungeon.fate() != Hero.Fate.PLAYING && !closing.isRunning()) closing.start(CLOSING_TIME);
        if (closing.update(elapsed)) game.scenes().push(new ResultScene(game, this));
    }

    @Override
    public void draw(Screen screen) {
        view.draw(screen, blend());
        double open = closing.isRunning() ? 1 - closing.progress() : dungeon.time() / OPENING_TIME;
        view.drawIris(screen, blend(), open * open);
        hud.draw(screen, dungeon);
        if (dungeon.time() < BANNER_TIME) {
            Lettering.panel(screen, 20, 128, 23);
            screen.centredText(floorName(), Lettering.MIDDLE, 23, Palette.YELLOW);
            screen.centredText(Floor.ALL.get(depth).idea(), Lettering.MIDDLE, 32, Palette.GREY);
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

    boolean isTogether() {
        return dungeon.heroes().size() > 1;
    }

    boolean isLastFloor() {
        return depth == Floor.ALL.size() - 1;
    }

    boolean isNewBest() {
        return score.points() > bestBefore;
    }

    void descend() {
        packOnArrival = dungeon.pack();
        enter(depth + 1, isTogether());
    }

    /** Starts this floor again, at the price of the score and of the coins found on it. */
    void retry() {
        bestBefore = game.best().points();
        score.reset();
        enter(depth, isTogether());
    }

    private void enter(int newDepth, boolean together) {
        Console console = game.console();
        Floor floor = Floor.ALL.get(newDepth);
        depth = newDepth;
        dungeon = new Dungeon(console.assets().text(floor.plan()), packOnArrival.copy(), events, console.random());
        if (together) dungeon.join();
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
