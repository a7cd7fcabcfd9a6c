package vblank.host.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.host.analysis.ActivityLog;
import vblank.host.analysis.ActivityLog.Span;
import vblank.host.analysis.FrameLog.Row;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Chooses a few refreshes, and says what the CPU did in them. At speed it holds each reading for a second. */
public final class LaneWatcher {
    private static final int FEWEST = 3;
    private static final int MOST = 12;

    /** Some refreshes, of which there is something to show up to the dot {@code now}. */
    public record Reading(long first, long end, long now, List<Span> spans, List<Row> rows, boolean slow) {}

    private final Viewpoint viewpoint;
    private final PictureAnalyser analyser;
    private @Nullable ActivityLog log;
    private volatile @Nullable Reading reading;

    public LaneWatcher(Viewpoint viewpoint, PictureAnalyser analyser) {
        this.viewpoint = viewpoint;
        this.analyser = analyser;
    }

    /** Any thread may ask. */
    public @Nullable Reading reading() {
        return reading;
    }

    public void attach(Machine machine) {
        log = new ActivityLog(machine);
        reading = null;
        machine.attach(log);
    }

    public void detach(Machine machine) {
        if (log != null) {
            machine.detach(log);
        }
    }

    /** Gives whether there is a new reading. */
    public boolean read(Machine machine) {
        boolean slow = viewpoint.isSlow();
        long past = viewpoint.past;
        long present = Beam.refresh(machine.dot() - 1);
        long newest = past == Viewpoint.PRESENT ? present + 1 : past + 1;
        int count = refreshesToShow(newest);
        // At speed it keeps a frame or so behind, so that the verdicts are in.
        long end = slow ? newest : newest - count;
        Reading last = reading;
        boolean holding =
                last != null && !slow && !last.slow() && isFull(last) && end < last.end() + viewpoint.refreshesIn(1);
        if (log == null || holding) {
            return false;
        }
        long first = Math.max(0, end - count);
        long now = Math.min(machine.dot(), (first + count) * Beam.DOTS_PER_REFRESH);
        List<Span> spans = log.spans(first * Beam.DOTS_PER_REFRESH, now);
        reading = new Reading(first, first + count, now, spans, analyser.rows(first, first + count), slow);
        return true;
    }

    /** Enough for a whole pass of the loop, and where it can a whole number of them, so that the shares are fair. */
    private int refreshesToShow(long end) {
        long pass = analyser.rows(end - 2 * MOST, end).stream()
                .mapToLong(Row::totalDots)
                .max()
                .orElse(0);
        long refreshes = Math.round((double) pass / Beam.DOTS_PER_REFRESH);
        return (int) (refreshes < 2 ? FEWEST : refreshes == 2 ? 4 : Math.min(MOST, refreshes));
    }

    /** A still that was taken just after the panel opened, or at power-on, is not worth holding. */
    private static boolean isFull(Reading seen) {
        return seen.first() > 0
                && !seen.spans().isEmpty()
                && seen.spans().get(0).from() == seen.first() * Beam.DOTS_PER_REFRESH;
    }
}
