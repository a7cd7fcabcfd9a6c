package vblank.games.slapring;

import java.util.List;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;
import vblank.games.slapring.rules.Rating;
import vblank.games.slapring.rules.Understudy;
import vblank.games.slapring.rules.Venue;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Commentary;
import vblank.games.slapring.view.Dashboard;
import vblank.games.slapring.view.Stage;
import vblank.games.slapring.view.StageView;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pads;

/** The title, over a show that the understudy plays. Left alone, the title lifts for a while to show all of it. */
final class TitleScene extends TimedScene {
    private static final int TITLE_TICKS = 600;
    private static final int DEMO_TICKS = 900;

    /** The whole cast, on a stage that keeps still behind the sign. */
    private static final Act DEMO = new Act(10, Venue.HALL, List.of(Comic.values()), 32, 7, 210);

    private final Best best;
    private Stage stage = newDemo();
    private final Menu menu;
    private int idle;

    TitleScene(SceneStack scenes, Console console) {
        super(scenes, console);
        best = Best.read(console.memory());
        menu = menu().bottom(Screen.HEIGHT)
                .add("The show", this::chooseAct)
                .add("A party, for 2 to 4", () -> scenes.replace(new LobbyScene(scenes, console)))
                .add("Lesson: double buffering", () -> scenes.replace(new FlagDemoScene(scenes, console)));
    }

    private void chooseAct() {
        if (best.act() == 1) {
            perform(Act.numbered(1), new Career());
            return;
        }
        Menu acts = menu().onBack(scenes::pop);
        for (Act act : Act.ALL.subList(0, best.act())) {
            String stars = "★".repeat(best.starsOf(act.number()));
            acts.add(
                    "Act " + act.number() + ": " + act.venue().billing,
                    () -> stars,
                    () -> scenes.replaceAll(new BillScene(scenes, console, act, new Career())));
        }
        scenes.push(acts.select(best.act() - 1));
    }

    private Stage newDemo() {
        return new Stage(new Performance(DEMO, new Career(), age));
    }

    @Override
    public void onTop() {
        console.audio().music(Band.OVERTURE);
    }

    @Override
    void react(Input input) {
        int selected = menu.selected();
        if (idle < TITLE_TICKS) menu.update(console);
        if (menu.selected() != selected || Pads.confirmed(console) || Pads.down(input) != 0) idle = 0;
    }

    @Override
    void tick() {
        idle = (idle + 1) % (TITLE_TICKS + DEMO_TICKS);
        Performance show = stage.show;
        Performer harry = show.harry();
        if (show.ticksToLanding() == 2 && !harry.threat().isEmpty()) {
            stage.press(0, Understudy.choose(harry.crowd, harry.threat()));
        }
        stage.tick();
        if (stage.isOver()) stage = newDemo();
    }

    Performance demo() {
        return stage.show;
    }

    @Override
    public void draw(Screen screen) {
        StageView.draw(screen, stage);
        if (idle >= TITLE_TICKS) {
            Commentary.draw(screen, stage);
            Dashboard.draw(screen, stage.show);
            screen.fillRect(0, 0, Screen.WIDTH, 10, Palette.BLACK);
            screen.centredText("Demo. Press Ⓐ for your turn", 80, 1, Palette.YELLOW);
            return;
        }
        if (scenes.top() == this) drawSign(screen);
        screen.fillRect(0, 0, Screen.WIDTH, 10, Palette.BLACK);
        String top = best.score() == 0
                ? "Tonight only: you, in the face"
                : "Best " + best.score() + "    ★ " + best.allStars() + " of " + Rating.MOST_STARS * Act.ALL.size();
        screen.centredText(top, 80, 1, Palette.PEACH);
        screen.fillRect(0, Theatre.FRONT, Screen.WIDTH, Screen.HEIGHT - Theatre.FRONT, Palette.BLACK);
        if (scenes.top() == this) menu.draw(screen);
    }

    private void drawSign(Screen screen) {
        Theatre.marquee(screen, 33, 41, 94, 24, age);
        screen.centredText("SLAP RING", 81, 46, Palette.RED, 2);
        screen.centredText("SLAP RING", 80, 45, Palette.YELLOW, 2);
    }
}
