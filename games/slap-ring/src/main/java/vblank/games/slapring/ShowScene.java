package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Commentary;
import vblank.games.slapring.view.Dashboard;
import vblank.games.slapring.view.Stage;
import vblank.games.slapring.view.StageView;
import vblank.kit.SceneStack;

/** An act being played: passes the pad to the rules, and what happens to the band. */
final class ShowScene extends TimedScene {
    final Stage stage;
    private final Band band;

    ShowScene(SceneStack scenes, Console console, Performance show) {
        super(scenes, console);
        this.stage = new Stage(show);
        this.band = new Band(console.audio());
    }

    @Override
    public void onTop() {
        console.audio().stopMusic();
    }

    @Override
    void react(Input input) {
        if (input.pressed(Button.START)) scenes.push(new PauseScene(scenes, console, this::saveBest));
        else if (input.pressed(Button.DOWN)) press(Move.DUCK);
        else if (input.pressed(Button.B) || input.pressed(Button.UP)) press(Move.BLOCK);
        else if (input.pressed(Button.A)) press(Move.PASS);
    }

    private void press(Move move) {
        if (stage.press(move)) band.whoosh();
    }

    @Override
    void tick() {
        stage.tick();
        band.follow(stage);
        if (!stage.isOver()) return;
        Performance show = stage.show;
        saveBest();
        boolean record = show.career.score() > 0
                && show.career.score() == Best.read(console.memory()).score();
        if (goesOn()) scenes.replace(new BillScene(scenes, console, Act.numbered(show.act.number() + 1), show.career));
        else scenes.replace(new CurtainScene(scenes, console, show, record));
    }

    private boolean goesOn() {
        return stage.show.ending() == Performance.Ending.APPLAUSE && !stage.show.act.isLast();
    }

    private void saveBest() {
        new Best(stage.show.career.score(), stage.show.act.number() + (goesOn() ? 1 : 0)).offer(console.memory());
    }

    @Override
    public void draw(Screen screen) {
        StageView.draw(screen, stage);
        Commentary.draw(screen, stage);
        Dashboard.draw(screen, stage.show);
    }
}
