package vblank.games.slapring;

import java.util.List;
import vblank.api.Button;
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

/** The title, over a show that the understudy plays. Left alone, the title lifts for a while to show all of it. */
final class TitleScene extends TimedScene {
    private static final int TITLE_TICKS = 600;
    private static final int DEMO_TICKS = 900;

    /** The whole cast, on a stage that keeps still behind the sign. */
    private static final Act DEMO = new Act(10, Venue.HALL, List.of(Comic.values()), 32, 7, 210);

    private final Best best;
    private Stage stage = newDemo();
    private int firstAct = 1;
    private int idle;

    TitleScene(SceneStack scenes, Console console) {
        super(scenes, console);
        best = Best.read(console.memory());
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
        int turn = turn(input);
        if (turn != 0) {
            firstAct = 1 + Math.floorMod(firstAct - 1 + turn, best.act());
            idle = 0;
            console.audio().play(Band.CLICK);
        }
        if (confirms(input) && firstAct == 1) perform(Act.numbered(1), new Career());
        else if (confirms(input)) scenes.replace(new BillScene(scenes, console, Act.numbered(firstAct), new Career()));
        else if (input.pressed(Button.B)) scenes.replace(new PartyScene(scenes, console));
        else if (input.pressed(Button.SELECT)) scenes.replace(new RehearsalScene(scenes, console));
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
            screen.centredText("Demo. Enter: your turn", 80, 1, Palette.YELLOW);
            return;
        }
        drawSign(screen);
        screen.fillRect(0, 0, Screen.WIDTH, 10, Palette.BLACK);
        String top = best.score() == 0
                ? "Tonight only: you, in the face"
                : "Best " + best.score() + "    ★ " + best.allStars() + " of " + Rating.MOST_STARS * Act.ALL.size();
        screen.centredText(top, 80, 1, Palette.PEACH);
        screen.fillRect(0, Theatre.FRONT, Screen.WIDTH, Screen.HEIGHT - Theatre.FRONT, Palette.BLACK);
        String start = best.act() == 1
                ? "Enter: the show"
                : "Enter: ← act " + firstAct + " →  " + "★".repeat(best.starsOf(firstAct));
        screen.centredText(start, 80, 96, age % 60 < 45 ? Palette.YELLOW : Palette.ORANGE);
        screen.centredText("X: a party, for 2 to 4", 80, 104, Palette.PINK);
        screen.centredText("Shift: the rehearsal", 80, 112, Palette.CYAN);
    }

    private void drawSign(Screen screen) {
        Theatre.marquee(screen, 33, 41, 94, 24, age);
        screen.centredText("SLAP RING", 81, 46, Palette.RED, 2);
        screen.centredText("SLAP RING", 80, 45, Palette.YELLOW, 2);
    }
}
