package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Commentary;
import vblank.games.slapring.view.Dashboard;
import vblank.games.slapring.view.Stage;
import vblank.games.slapring.view.StageView;
import vblank.kit.SceneStack;

/** An act being played: passes the pads to the rules, and what happens to the band. */
final class ShowScene extends TimedScene {
    final Stage stage;
    private final Band band;
    private final Runnable afterwards;

    ShowScene(SceneStack scenes, Console console, Performance show, Runnable afterwards) {
        super(scenes, console);
        this.afterwards = afterwards;
        this.stage = new Stage(show);
        this.band = new Band(console.audio());
    }

    @Override
    public void onTop() {
        console.audio().stopMusic();
    }

    @Override
    void react(Input input) {
        for (int player = 0; player < stage.show.performers.size(); player++) {
            Input pad = console.input(player + 1);
            if (pad.pressed(Button.START)) {
                scenes.push(new PauseScene(scenes, console, this::saveBest));
                return;
            }
            if (pad.pressed(Button.DOWN)) press(player, Move.DUCK);
            else if (pad.pressed(Button.B) || pad.pressed(Button.UP)) press(player, Move.BLOCK);
            else if (pad.pressed(Button.A)) press(player, Move.PASS);
        }
    }

    private void press(int player, Move move) {
        if (stage.press(player, move)) band.whoosh();
    }

    @Override
    void tick() {
        stage.tick();
        band.follow(stage);
        if (!stage.isOver()) return;
        saveBest();
        afterwards.run();
    }

    private void saveBest() {
        if (!stage.show.act.isParty())
            Best.read(console.memory()).after(stage.show).write(console.memory());
    }

    @Override
    public void draw(Screen screen) {
        StageView.draw(screen, stage);
        Commentary.draw(screen, stage);
        Dashboard.draw(screen, stage.show);
    }
}
