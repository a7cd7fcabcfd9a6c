package vblank.bench;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.bench.Table.Target;
import vblank.bench.draw.Easel;
import vblank.kit.EventQueue;

/** Whether ten times the work takes ten times the time. The work is done in a frame of a real machine. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Scaling extends Turns {
    private static final List<Integer> SIZES = List.of(1_000, 10_000, 100_000);

    /** Every size is repeated up to this many things a frame, so that the frame's own cost weighs the same. */
    private static final int THINGS = 1_000_000;

    public enum Work {
        SPRITES("sprites"),
        EVENTS("events, sent and dispatched");

        private final String title;

        Work(String title) {
            this.title = title;
        }
    }

    @Param
    public Work work;

    private List<Easel> easels = List.of();

    static void measure(Table table) throws RunnerException {
        for (Work each : Work.values()) {
            double[] nanos = nanos(Scaling.class, Map.of("work", each), SIZES.size(), 30);
            for (int i = 1; i < nanos.length; i++) {
                int few = SIZES.get(i - 1);
                row(table, each.title, few, nanos[i - 1] * few / THINGS, nanos[i] * SIZES.get(i) / THINGS);
            }
        }
    }

    static void row(Table table, String things, int few, double fewNanos, double manyNanos) {
        table.row(
                Table.count(10L * few) + " " + things,
                Table.time(manyNanos),
                Table.time(fewNanos) + " for " + Table.count(few),
                manyNanos / fewNanos,
                Target.atMost(12));
    }

    @Override
    protected List<Runnable> enter() {
        easels = SIZES.stream()
                .map(size -> new Easel(new Crowd(work, size)::frame))
                .toList();
        return easels.stream().<Runnable>map(easel -> easel::drawFrame).toList();
    }

    @TearDown
    public void powerOff() {
        easels.forEach(Easel::close);
    }

    private static final class Crowd {
        private final Work work;
        private final int size;
        private final Sprite sprite = Sprite.art(".aaaaaa.\n".repeat(8));
        private final EventQueue events;
        long heard;

        Crowd(Work work, int size) {
            this.work = work;
            this.size = size;
            events = new EventQueue(size);
            events.subscribe(Sprite.class, event -> heard++);
        }

        void frame(Screen screen) {
            for (int done = 0; done < THINGS; done += size) {
                once(screen);
            }
        }

        private void once(Screen screen) {
            switch (work) {
                case SPRITES -> {
                    for (int i = 0; i < size; i++) {
                        screen.sprite(sprite, i * 37 % 152, i * 11 % 113);
                    }
                }
                case EVENTS -> {
                    for (int i = 0; i < size; i++) {
                        events.send(sprite);
                    }
                    events.dispatch();
                }
            }
        }
    }
}
