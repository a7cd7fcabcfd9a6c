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
import vblank.kit.EventQueue;
import vblank.kit.Scene;
import vblank.parts.Pads;
import vblank.parts.Transition;

/** The game itself. This is the only place where the rules and their listeners meet, and all they share is a queue. */
final class PlayScene implements Scene {

    private static final double BANNER_TIME = 2.6;

    private final Game game;
    private final EventQueue events = new EventQueue(256);
    private final Score score = new Score(events);
    private final Tutorial tutorial = new Tutorial(events);
    private final Effects effects;
    private final Hud hud;
    private final Transition iris;
    private int bestBefore;
    private int depth;
    private Pack packOnArrival = new Pack();
    private Dungeon dungeon;
    private DungeonView view;

    PlayScene(Game game) {
        this.game = game;
        iris = new Transition(game.console()).seconds(0.8);
        effects = new Effects(events, game.art(), game.console());
        hud = new Hud(game.art(), game.style(), score, tutorial);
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
        } else if (playing && Pads.anyPressed(console, Button.START)) {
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
        if (!playing) iris.start(Transition.Kind.IRIS, () -> game.scenes().push(new ResultScene(game, this)));
        iris.update(elapsed);
    }

    @Override
    public void draw(Screen screen) {
        view.draw(screen, blend(), iris);
        hud.draw(screen, dungeon);
        if (dungeon.time() < BANNER_TIME) {
            game.style()
                    .notice(screen, floorName() + "\n" + Floor.ALL.get(depth).idea(), 80, 23, Palette.YELLOW);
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
        iris.reveal(Transition.Kind.IRIS);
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
        return new Intent(Pads.across(input), Pads.down(input), input.pressed(Button.A), input.pressed(Button.B));
    }
}
