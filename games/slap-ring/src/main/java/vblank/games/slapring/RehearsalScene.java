package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.slapring.rules.Rehearsal;
import vblank.games.slapring.rules.Ring;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.RehearsalView;
import vblank.kit.SceneStack;

/** The rehearsal's controls. A change of flags or order shows the same beat again, for comparison. */
final class RehearsalScene extends TimedScene {
    private Rehearsal rehearsal = new Rehearsal(Ring.Flags.ONE, 0);
    private int order;
    private int changedAt;

    RehearsalScene(SceneStack scenes, Console console) {
        super(scenes, console);
    }

    @Override
    public void onTop() {
        console.audio().stopMusic();
    }

    @Override
    void react(Input input) {
        Ring.Flags flags = rehearsal.flags;
        if (input.pressed(Button.SELECT) || input.pressed(Button.START)) {
            goToTitle();
        } else if (input.pressed(Button.UP) || (input.pressed(Button.A) && rehearsal.beats() == Rehearsal.LAST_BEAT)) {
            rehearsal = new Rehearsal(flags, 0);
        } else if (input.pressed(Button.A)) {
            rehearsal.beat();
        } else if (input.pressed(Button.B)) {
            rehearsal = new Rehearsal(flags == Ring.Flags.ONE ? Ring.Flags.TWO : Ring.Flags.ONE, rehearsal.beats());
        } else if (input.pressed(Button.LEFT) || input.pressed(Button.RIGHT)) {
            order = Math.floorMod(order + (input.pressed(Button.LEFT) ? -1 : 1), Rehearsal.ORDERS.size());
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

    RehearsalView view() {
        return new RehearsalView(rehearsal, order, age - changedAt);
    }

    @Override
    public void draw(Screen screen) {
        view().draw(screen);
    }
}
