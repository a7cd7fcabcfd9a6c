package vblank.desktop.lab;

import java.util.List;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.host.analysis.TearTrap;
import vblank.host.analysis.TimeStep;
import vblank.host.driving.History;
import vblank.host.driving.Instrument;
import vblank.host.driving.Player;
import vblank.host.driving.Status;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Speed, steps, looking back and running to a tear. It belongs to the Swing thread. */
final class TimeControl {
    /** Slowest first. */
    static final List<Double> SPEEDS = List.of(
            1.0 / 10_000, 1.0 / 3000, 1.0 / 1000, 1.0 / 300, 1.0 / 100, 1.0 / 30, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private final Player player;
    private final History history;
    private final Viewpoint viewpoint;
    private final Runnable changed;
    private double speed = 1;
    private Status status = Status.EMPTY;
    private @Nullable Hunt hunt;

    TimeControl(Player player, History history, Viewpoint viewpoint, Runnable changed) {
        this.player = player;
        this.history = history;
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
        if (now.speed() != status.speed()) {
            speed = now.speed();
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
        if (step == TimeStep.REFRESH && viewpoint.past != Viewpoint.PRESENT) {
            lookBack(refreshesBack() - 1);
        } else {
            viewpoint.past = Viewpoint.PRESENT;
            player.step(step::take);
        }
    }

    /** 0 for the present, 1 for the picture before the newest, and so on. */
    int refreshesBack() {
        long past = viewpoint.past;
        return past == Viewpoint.PRESENT ? 0 : (int) (history.end() - 1 - past);
    }

    /** Pauses, and shows an earlier picture, or the oldest there is. */
    void lookBack(int refreshes) {
        move(refreshes, false);
    }

    void stepBack() {
        move(1, true);
    }

    /** Counted on the player's thread, because only there has the machine surely stopped. */
    private void move(int refreshes, boolean further) {
        stopHunting();
        player.step(machine -> {
            long newest = history.end() - 1;
            long wanted = Math.max(history.first(), newest - refreshes - (further ? refreshesBack() : 0));
            viewpoint.past = wanted >= newest ? Viewpoint.PRESENT : wanted;
        });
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
                boolean newest = machine.dot() == (torn + 1) * Beam.DOTS_PER_REFRESH;
                player.step(still -> viewpoint.past = newest ? Viewpoint.PRESENT : torn);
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
