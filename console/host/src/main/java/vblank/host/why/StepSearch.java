package vblank.host.why;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.Tracer;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Fault;

/**
 * Looks for the last or the next step in which something happened. A step is one call of the cartridge, such as an
 * update. The search only notes which step it was. That step is then run once more, to be looked at closely.
 */
abstract class StepSearch implements Rerun.Watch, Tracer {
    /** The most sightings that are kept of one step. */
    static final int MOST = 100;

    /** A step from its first dot to its last, and the start of the stretch that it was found in. */
    record Step(long stretch, long start, long end) {}

    /** Where a search goes on from after an answer, for as long as the run stands at that answer. */
    record Cursor(long standingAt, long dot) {
        static final Cursor NOW = new Cursor(-1, -1);

        long in(Rerun rerun) {
            return rerun.now == standingAt ? dot : rerun.now;
        }
    }

    final Rerun rerun;
    final boolean backwards;
    Machine machine;

    /** Whether the step that is running is the one to be looked at closely. */
    boolean looking;

    // The steps that count start from the first of these dots, and before the second.
    private long from;
    private long until;

    private long stretch;
    private long stepStart;
    private boolean closely;
    private boolean done;
    private @Nullable Map<Object, List<String>> places;

    StepSearch(Rerun rerun, boolean backwards) {
        this.rerun = rerun;
        this.backwards = backwards;
        machine = rerun.timeline().machine();
    }

    /** The machine stands between two steps, and all that comes from here on counts. */
    abstract void startCounting();

    /** One of the steps that count has ended. */
    abstract void stepEnded(Step step);

    /** The last step that was a hit since {@link #startCounting}. */
    abstract Optional<Step> hit();

    /** Finds the last hit that starts before a dot, or the first that does not. */
    final Optional<Step> search(long dot) {
        rerun.expect(backwards ? dot : rerun.end - dot);
        for (long edge = dot; backwards ? edge > 0 : edge < rerun.end; ) {
            long start = backwards ? rerun.stretchBefore(edge) : rerun.startBefore(edge + 1);
            long next = backwards ? start : rerun.stretchAfter(start);
            run(start, !backwards && edge == dot ? dot : 0, backwards ? edge : next);
            if (hit().isPresent()) {
                return hit();
            }
            passedOver();
            edge = next;
        }
        return Optional.empty();
    }

    /** A stretch has had no hit, and the search goes on to the one beside it. */
    void passedOver() {}

    /** Runs a step again, with {@link #looking} on. */
    final void lookAt(Step step) {
        closely = true;
        long start = rerun.startBefore(step.start);
        // The first step of a stretch can start a dot before its snapshot.
        run(rerun.startBefore(step.start + 2) == step.stretch ? step.stretch : start, step.start, step.start + 1);
    }

    private void run(long start, long first, long last) {
        stretch = start;
        from = first;
        until = last;
        rerun.run(start, rerun.end, this);
    }

    @Override
    public final void begin(Machine running) {
        machine = running;
        done = false;
        stepStart = running.cpuDot();
        looking = closely && stepStart >= from;
        startCounting();
    }

    private void endStep(long dot) {
        if (done) {
            return;
        }
        if (stepStart >= from) {
            stepEnded(new Step(stretch, stepStart, dot));
        } else if (dot >= from) {
            startCounting();
        }
        // Steps that start at the same dot cannot be told apart, so they count as one.
        done = dot >= until || (!backwards && !closely && stepStart >= from && dot > stepStart && hit().isPresent());
        stepStart = dot;
        looking = closely && !done && dot >= from;
        if (done) {
            machine.stopSoon();
        }
    }

    @Override
    public final void activity(Activity activity, long dot) {
        endStep(dot);
    }

    @Override
    public final void faulted(Fault fault) {
        endStep(machine.cpuDot());
        done = true;
    }

    @Override
    public final boolean isDone() {
        return done;
    }

    @Override
    public final void end(Machine stopped) {
        if (!done && stepStart >= from) {
            stepEnded(new Step(stretch, stepStart, stopped.dot()));
        }
        looking = false;
    }

    /** For {@link #locals}: the place that the traced code has reached. */
    final Sighting sighting(String what, Map<String, @Nullable Object> locals) {
        if (places == null) {
            places = machine.cartridge().map(FieldTree::places).orElse(null);
        }
        List<FieldTree.Row> rows = FieldTree.ofLocals(locals, places == null ? new IdentityHashMap<>() : places);
        return new Sighting(what, Sighting.own(new Throwable(), rerun.rom), rows, Optional.empty());
    }
}
