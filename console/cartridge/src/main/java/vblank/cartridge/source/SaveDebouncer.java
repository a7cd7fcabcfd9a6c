package vblank.cartridge.source;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a save is over. An editor may empty a file and then fill it, or move it away and put another there, so
 * a change counts only when the files have then been still for a while. The load is tried during that wait and held
 * back, so a reload takes the longer of the two and not their sum.
 *
 * @param <S> the state of the files, which is equal if they have not changed
 */
final class SaveDebouncer<S> {
    static final long STILL_MILLIS = 250;

    private final Supplier<S> files;
    private final LongSupplier millis;
    private S reported;
    private S latest;
    private long latestSince;
    private @Nullable Runnable outcome;

    SaveDebouncer(Supplier<S> files, LongSupplier millis) {
        this.files = files;
        this.millis = millis;
        reported = files.get();
        latest = reported;
    }

    /** Looks at the files, loads them if they have changed, and gives that load's outcome once they are still. */
    Optional<Runnable> poll(Supplier<Runnable> load) {
        long now = millis.getAsLong();
        S state = files.get();
        if (!state.equals(latest)) {
            latest = state;
            latestSince = now;
            outcome = state.equals(reported) ? null : load.get();
        } else if (outcome != null && now - latestSince >= STILL_MILLIS) {
            Optional<Runnable> due = Optional.of(outcome);
            reported = state;
            outcome = null;
            return due;
        }
        return Optional.empty();
    }

    /** As {@link #poll} with no wait, for a save that is known to be whole. */
    Optional<Runnable> atOnce(Supplier<Runnable> load) {
        S state = files.get();
        Runnable due = state.equals(latest) ? outcome : state.equals(reported) ? null : load.get();
        latest = state;
        reported = state;
        outcome = null;
        return Optional.ofNullable(due);
    }
}
