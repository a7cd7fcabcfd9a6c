package vblank.machine.cpu;

import vblank.api.Hardware;
import vblank.api.OwnLoop;
import vblank.machine.buffering.DisplayController;
import vblank.machine.clock.Scheduler;
import vblank.machine.loop.Game;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Costs;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoPage;

/** The {@link Hardware} that a cartridge with its own loop is given. It takes the same steps as the console's loops. */
final class OwnLoopHardware implements Hardware {
    private final Scheduler scheduler;
    private final DisplayController display;
    private final Game game;

    /** When the input was last taken. Before power-on at first, so that a loop which never takes it gets none. */
    private long inputTaken = -Beam.DOTS_PER_REFRESH;

    /** An update or a draw is running, or has thrown. */
    private boolean inStep;

    OwnLoopHardware(Board board, Game game) {
        this.scheduler = board.scheduler();
        this.display = board.display();
        this.game = game;
    }

    void pass(OwnLoop cartridge) {
        game.input();
        scheduler.turnTo(Activity.LOOP);
        scheduler.calls().enter();
        cartridge.pass(this);
        scheduler.calls().leave();
    }

    @Override
    public double now() {
        pay();
        return (double) game.now() / Beam.DOTS_PER_SECOND;
    }

    @Override
    public void sleep(double seconds) {
        Activity before = pay();
        if (Double.isNaN(seconds)) {
            throw new CartridgeFault("sleep(NaN): look for a division of zero by zero");
        }
        // Any wait of an hour is over the limit on one call.
        game.napUntil(game.now() + Math.round(Math.max(0, Math.min(seconds, 3600)) * Beam.DOTS_PER_SECOND));
        scheduler.resume(before);
    }

    @Override
    public void input() {
        pay();
        inputTaken = game.now();
    }

    @Override
    public void update(double seconds) {
        pay();
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new CartridgeFault("update takes a finite number of seconds that is not negative");
        }
        beginStep("update");
        game.update(seconds, inputTaken);
        endStep();
    }

    @Override
    public void draw(int page) {
        pay();
        VideoPage target = page("draw", page);
        beginStep("draw");
        display.drawOn(target);
        game.draw(1);
        endStep();
    }

    @Override
    public void show(int page) {
        pay();
        display.show(page("show", page));
    }

    @Override
    public int shown() {
        pay();
        return display.pages().front().index();
    }

    @Override
    public void copy(int from, int to) {
        Activity before = pay();
        display.copy(page("copy", from), page("copy", to));
        scheduler.resume(before);
    }

    @Override
    public void waitForVblank() {
        Activity before = pay();
        scheduler.idleUntilLine(Beam.BLANK_LINE);
        scheduler.resume(before);
    }

    /** Charges for a call, and gives what the CPU is doing. */
    private Activity pay() {
        scheduler.meter().spend(Costs.HARDWARE_CALL);
        return scheduler.activity();
    }

    private void beginStep(String name) {
        if (inStep) {
            scheduler
                    .calls()
                    .stop(
                            "hardware." + name
                                    + " was called while an update or a draw had not returned; call it from pass, and let pass catch nothing that they throw");
        }
        inStep = true;
    }

    private void endStep() {
        inStep = false;
        scheduler.turnTo(Activity.LOOP);
    }

    private VideoPage page(String call, int number) {
        if (number < 0 || number >= Pages.COUNT) {
            throw new CartridgeFault(call + ": there is no page " + number + "; the pages are 0, 1 and 2");
        }
        return display.pages().page(number);
    }
}
