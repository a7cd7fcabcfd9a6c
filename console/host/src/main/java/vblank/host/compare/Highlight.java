package vblank.host.compare;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/**
 * Runs a line-up and picks the refresh that shows best how the machines differ: a torn one if there is any, with a
 * difference that is easy to see, and as late as possible.
 */
public final class Highlight {
    /** More differing pixels than this are no better, or a change of scene would always win. */
    private static final int PLENTY = Beam.PIXELS / 8;

    /** All machines differ while the first frames arrive, which says little. */
    private static final int START_UP = 30;

    /** A verdict waits for the frame in progress. One that takes longer than this many refreshes counts as torn. */
    private static final int PATIENCE = 120;

    private static final Comparator<Moment> BETTER =
            Comparator.comparing(Moment::anyTorn).thenComparingInt(Moment::difference);

    /** One refresh on every machine. */
    public static final class Moment {
        private final long refresh;
        private final BitSet judged = new BitSet();
        private final BitSet clean = new BitSet();
        private List<int[]> pictures = List.of();

        private Moment(long refresh) {
            this.refresh = refresh;
        }

        public long refresh() {
            return refresh;
        }

        public int[] picture(int machine) {
            return pictures.get(machine).clone();
        }

        public boolean torn(int machine) {
            return !clean.get(machine);
        }

        private boolean anyTorn() {
            return clean.cardinality() < pictures.size();
        }

        private int difference() {
            int[] first = pictures.get(0);
            int differing = 0;
            for (int at = 0; at < Beam.PIXELS && differing < PLENTY; at++) {
                boolean same = true;
                for (int[] picture : pictures) {
                    same &= picture[at] == first[at];
                }
                differing += same ? 0 : 1;
            }
            return differing;
        }
    }

    private final Deque<Moment> waiting = new ArrayDeque<>();
    private @Nullable Moment best;

    private Highlight() {}

    /** Runs a line-up from power-on for at least one refresh. */
    public static Moment of(Lineup lineup, long refreshes) {
        return new Highlight().search(lineup, refreshes);
    }

    private Moment search(Lineup lineup, long refreshes) {
        List<Lane> lanes = lineup.lanes();
        for (int i = 0; i < lanes.size(); i++) {
            lanes.get(i).machine().attach(verdicts(i));
        }
        long first = Math.min(START_UP, refreshes / 2);
        lineup.run(first);
        for (long refresh = first; refresh < refreshes; refresh++) {
            Moment moment = new Moment(refresh);
            waiting.add(moment);
            lineup.run(1);
            moment.pictures =
                    lanes.stream().map(lane -> lane.machine().colours().clone()).toList();
            while (waiting.size() > PATIENCE
                    || (!waiting.isEmpty() && waiting.element().judged.cardinality() == lanes.size())) {
                consider(waiting.remove());
            }
        }
        // These have no verdict yet, so they will do only if there is nothing else.
        if (best == null) {
            waiting.forEach(this::consider);
        }
        return Objects.requireNonNull(best);
    }

    private Probe verdicts(int machine) {
        return new Probe() {
            @Override
            public void refreshJudged(long refresh, boolean torn) {
                for (Moment moment : waiting) {
                    if (moment.refresh == refresh) {
                        moment.judged.set(machine);
                        moment.clean.set(machine, !torn);
                    }
                }
            }
        };
    }

    private void consider(Moment moment) {
        if (best == null || BETTER.compare(moment, best) >= 0) {
            best = moment;
        }
    }
}
