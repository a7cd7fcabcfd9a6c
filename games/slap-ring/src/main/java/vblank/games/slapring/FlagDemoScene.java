package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.slapring.rules.FlagDemo;
import vblank.games.slapring.rules.Ring;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.FlagDemoView;
import vblank.kit.SceneStack;

/** The controls of the lesson on flags. A change of flags or order shows the same beat again, for comparison. */
final class FlagDemoScene extends TimedScene {
    private FlagDemo demo = new FlagDemo(Ring.Flags.ONE, 0);
    private int order;
    private int changedAt;

    FlagDemoScene(SceneStack scenes, Console console) {
        super(scenes, console);
    }

    @Override
    public void onTop() {
        console.audio().stopMusic();
    }

    @Override
    void react(Input input) {
        Ring.Flags flags = demo.flags;
        if (input.pressed(Button.START)) {
            goToTitle();
        } else if (input.pressed(Button.UP) || (input.pressed(Button.A) && demo.beats() == FlagDemo.LAST_BEAT)) {
            demo = new FlagDemo(flags, 0);
        } else if (input.pressed(Button.A)) {
            demo.beat();
        } else if (input.pressed(Button.B)) {
            demo = new FlagDemo(flags == Ring.Flags.ONE ? Ring.Flags.TWO : Ring.Flags.ONE, demo.beats());
        } else if (input.pressed(Button.LEFT) || input.pressed(Button.RIGHT)) {
            order = Math.floorMod(order + (input.pressed(Button.LEFT) ? -1 : 1), FlagDemo.ORDERS.size());
        } else {
            return;
        }
        changedAt = age;
        console.audio().play(Band.CLICK);
    }

    @Override
    void tick() {
        if (view().slapLands()) console.audio().play(Band.SMACK);
    }

    FlagDemoView view() {
        return new FlagDemoView(demo, order, age - changedAt);
    }

    @Override
    public void draw(Screen screen) {
        view().draw(screen);
    }
}
