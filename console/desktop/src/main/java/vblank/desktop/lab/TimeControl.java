package vblank.desktop.lab;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Notices;
import vblank.host.analysis.ScanLog;
import vblank.host.analysis.TearTrap;
import vblank.host.analysis.TimeStep;
import vblank.host.driving.Instrument;
import vblank.host.driving.Player;
import vblank.host.driving.Status;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Speed, steps, going back and running to a tear. It belongs to the Swing thread. */
final class TimeControl {
    /** Slowest first. */
    static final List<Double> SPEEDS = List.of(
            1.0 / 10_000, 1.0 / 3000, 1.0 / 1000, 1.0 / 300, 1.0 / 100, 1.0 / 30, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private final Player player;
    private final Notices notices;
    private final Viewpoint viewpoint;
    private final Runnable changed;
    /** The speeds asked for that the player has not reported yet. Its report of one must not undo a later one. */
    private final Queue<Double> asked = new ArrayDeque<>();

    private double speed = 1;
    private Status status = Status.EMPTY;
    private @Nullable Hunt hunt;

    TimeControl(Session session, Viewpoint viewpoint, Runnable changed) {
        this.player = session.player;
        this.notices = session.notices;
        this.viewpoint = viewpoint;
        this.changed = changed;
    }

    static String name(double speed) {
        return speed >= 1 ? ScaledGraphics.format("%.0f\u00d7", speed) : ScaledGraphics.format("1/%,.0f", 1 / speed);
    }

    void follow(Status now) {
        if (now.paused() != status.paused()) {
            if (now.paused()) {
                stopHunting();
            } else {
                viewpoint.past = Viewpoint.PRESENT;
            }
        }
        if (now.speed() != status.speed() && !asked.remove(now.speed())) {
            speed = now.speed();
            asked.clear();
        }
        status = now;
        double seen = now.paused() ? 0 : now.speed();
        if (seen != viewpoint.speed) {
            viewpoint.speed = seen;
            player.sample();
        }
    }

    double speed() {
        return speed;
    }

    void speed(double times) {
        if (times != speed) {
            asked.add(times);
        }
        speed = times;
        if (hunt != null) {
            hunt.speedBefore = times;
        }
        player.speed(times);
    }

    /** Moves along {@link #SPEEDS}. A paused machine stays paused, so that its moment is not lost on the way down. */
    void changeSpeed(int notches) {
        int notch = NotchedSlider.nearest(SPEEDS, speed) + notches;
        speed(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, notch))));
    }

    void playAtFullSpeed() {
        speed(1);
        player.pause(false);
    }

    void step(TimeStep step) {
        stopHunting();
        viewpoint.past = Viewpoint.PRESENT;
        player.step(step::take);
    }

    /** Pauses at the end of a refresh of the run. */
    void goTo(long refreshes) {
        stopHunting();
        player.seek(refreshes * Beam.DOTS_PER_REFRESH);
    }

    void stepBack() {
        stopHunting();
        player.stepBack();
    }

    /** Goes back to the last torn refresh before the one on show, and on to where its verdict is known. */
    void previousTear() {
        stopHunting();
        long shown = viewpoint.past == Viewpoint.PRESENT ? Beam.refresh(player.position() - 1) : viewpoint.past;
        var unused = player.lastTornBefore(shown).thenAccept(torn -> {
            if (torn < 0) {
                notices.tell("No earlier refresh of this run was torn.");
            } else {
                player.seek(torn * Beam.DOTS_PER_REFRESH);
                player.step(this::runToTear);
            }
        });
    }

    private void runToTear(Machine machine) {
        TearTrap trap = new TearTrap(machine);
        machine.attach(trap);
        machine.run(ScanLog.KEPT);
        machine.detach(trap);
        trap.caught().ifPresent(torn -> show(torn, machine));
    }

    /** A verdict may have waited for a frame, and then the beam is in a later refresh. */
    private void show(long torn, Machine machine) {
        viewpoint.past = machine.dot() == (torn + 1) * Beam.DOTS_PER_REFRESH ? Viewpoint.PRESENT : torn;
    }

    boolean isHunting() {
        return hunt != null;
    }

    /** Plays on, at full speed or more, until a refresh is torn. Asking again gives up. */
    void toggleHunt() {
        if (hunt != null) {
            player.pause(true);
            stopHunting();
            return;
        }
        hunt = new Hunt(speed);
        viewpoint.past = Viewpoint.PRESENT;
        player.add(hunt);
        player.speed(Math.max(1, speed));
        player.pause(false);
        changed.run();
    }

    void stopHunting() {
        if (hunt != null) {
            player.speed(hunt.speedBefore);
            forget(hunt);
        }
    }

    private void forget(Hunt over) {
        if (over.equals(hunt)) {
            hunt = null;
            player.remove(over);
            changed.run();
        }
    }

    /** The player goes on ticking and taking commands during a hunt, so the game stays playable. */
    private final class Hunt implements Instrument {
        volatile double speedBefore;
        private @Nullable TearTrap trap;
        private boolean over;

        Hunt(double speedBefore) {
            this.speedBefore = speedBefore;
        }

        @Override
        public void attach(Machine machine) {
            if (!over) {
                trap = new TearTrap(machine);
                machine.attach(trap);
            }
        }

        @Override
        public void sample(Machine machine) {
            if (trap != null && trap.caught().isPresent()) {
                long torn = trap.caught().getAsLong();
                player.step(still -> show(torn, still));
                player.speed(speedBefore);
                detach(machine);
            }
        }

        @Override
        public void detach(Machine machine) {
            if (trap != null) {
                machine.detach(trap);
            }
            trap = null;
            over = true;
            SwingUtilities.invokeLater(() -> forget(this));
        }
    }
}
