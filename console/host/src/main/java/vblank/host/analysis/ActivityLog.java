package vblank.host.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Probe;

/** What the CPU did when. The ring holds ten seconds of an ordinary game, and four refreshes of the fastest possible. */
public final class ActivityLog implements Probe {
    private static final int CAPACITY = 1 << 17;

    /** One thing that the CPU did for a frame, from a dot up to another. Work shorter than a dot has no length. */
    public record Span(Activity activity, long frame, long from, long to) {}

    private final Activity[] activities = new Activity[CAPACITY];
    private final long[] dots = new long[CAPACITY];
    private final long[] frames = new long[CAPACITY];
    private long count;
    private long finished;
    private long frame;

    /** For a machine that stands still. Attach it before that moves. */
    public ActivityLog(Machine machine) {
        finished = machine.counts().frames();
        Activity doing = machine.activity();
        frame = doing == Activity.WAIT || doing == Activity.COPY ? finished : finished + 1;
        add(doing, machine.dot());
    }

    @Override
    public void activity(Activity activity, long dot) {
        if (activity == Activity.INPUT) {
            frame = finished + 1;
        }
        add(activity, dot);
    }

    @Override
    public void frameFinished(long number, long dot, byte[] page) {
        finished = number;
    }

    private void add(Activity activity, long dot) {
        int place = (int) (count++ % CAPACITY);
        activities[place] = activity;
        dots[place] = dot;
        frames[place] = frame;
    }

    /** The spans between two dots, in order and cut to fit. The second dot must not lie in the future. */
    public List<Span> spans(long from, long to) {
        List<Span> spans = new ArrayList<>();
        long end = to;
        for (long index = count - 1; index >= Math.max(0, count - CAPACITY) && end > from; index--) {
            int place = (int) (index % CAPACITY);
            if (dots[place] < to) {
                spans.add(new Span(activities[place], frames[place], Math.max(from, dots[place]), end));
                end = dots[place];
            }
        }
        Collections.reverse(spans);
        return spans;
    }
}
