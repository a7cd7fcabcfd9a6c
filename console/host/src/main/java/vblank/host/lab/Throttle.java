package vblank.host.lab;

import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Lets text change only a few times a second while the machine runs at speed. It belongs to the player's thread. */
public final class Throttle {
    private static final double SECONDS = 0.25;

    private final Viewpoint viewpoint;
    private long last = Integer.MIN_VALUE;

    public Throttle(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
    }

    public boolean isDue(Machine machine) {
        long refresh = Beam.refresh(machine.dot());
        boolean due = viewpoint.isSlow() || refresh < last || refresh - last >= viewpoint.refreshesIn(SECONDS);
        last = due ? refresh : last;
        return due;
    }
}
