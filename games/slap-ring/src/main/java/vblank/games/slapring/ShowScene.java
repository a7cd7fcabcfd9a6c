package vblank.games.slapring;

import java.util.List;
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
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pads;
import vblank.parts.Pause;

/** An act being played: passes the pads to the rules, and what happens to the band. */
final class ShowScene extends TimedScene {
    private static final String RULES = """
            You can't pass a pie, block a fish or duck a boot. Two at once? Duck.
            Same, same, different is a punchline, for triple laughs.""";

    final Stage stage;
    private final List<Integer> pads;
    private final Band band;
    private final Runnable afterwards;

    ShowScene(SceneStack scenes, Console console, Performance show, List<Integer> pads, Runnable afterwards) {
        super(scenes, console);
        this.pads = pads;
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
        if (Pads.anyPressed(console, Button.START)) {
            Menu pause = Pause.menu(console, scenes, this::giveUp)
                    .style(Theatre.STYLE)
                    .text(RULES);
            scenes.push(stage.show.act.isPractice() ? pause.add("Skip the practice", this::skip) : pause);
            return;
        }
        for (int player = 0; player < pads.size(); player++) {
            Input pad = console.input(pads.get(player));
            if (pad.pressed(Button.DOWN)) press(player, Move.DUCK);
            else if (pad.pressed(Button.B) || pad.pressed(Button.UP)) press(player, Move.BLOCK);
            else if (pad.pressed(Button.A)) press(player, Move.PASS);
        }
    }

    private void giveUp() {
        saveBest();
        goToTitle();
    }

    private void skip() {
        scenes.pop();
        afterwards.run();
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
