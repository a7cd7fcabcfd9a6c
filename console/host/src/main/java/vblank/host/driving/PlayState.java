package vblank.host.driving;

import java.util.concurrent.CompletableFuture;
import vblank.host.save.SaveStates;
import vblank.machine.model.Beam;

/** What the {@link Player} is doing with its run. It is always exactly one of these. */
sealed interface PlayState {
    PlayState LIVE = new Live();

    /** Playing in real time, or paused. */
    record Live() implements PlayState {}

    /** On the way to another moment, at top speed and with no instruments on the machine. */
    record Seeking(Seek seek, PlayState then) implements PlayState {}

    /** The key that runs the game backwards went down at this time and this refresh. */
    record Rewinding(long nanos, long refresh) implements PlayState {
        private static final long SECOND = 1_000_000_000;

        /** The game runs backwards at its own speed at first, and after three seconds at four times that. */
        long dotAt(long now) {
            long held = now - nanos;
            long nanosBack = held + 3 * Math.max(0, held - 3 * SECOND);
            return Math.max(1, refresh - 1 - nanosBack * Beam.REFRESHES_PER_SECOND / SECOND) * Beam.DOTS_PER_REFRESH;
        }
    }

    /** Replaying a save state beside the present run, which it replaces only if it turns out right. */
    record Loading(Seek seek, SaveStates.State saved, CompletableFuture<String> news) implements PlayState {}
}
