package vblank.host.timeline;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoublePredicate;
import vblank.api.Cartridge;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.Rom;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * Runs stretches of a timeline again with a watch set. Nothing of that is heard, printed, saved or kept. It uses the
 * timeline's own machine and snapshots where it can, and otherwise a spare machine from power-on. Afterwards the
 * timeline has to seek, if it {@link #hasMoved}.
 */
public final class Rerun implements AutoCloseable {
    /** Long enough that going to a snapshot is a small part of a search. */
    private static final long STRETCH = 2L * Beam.DOTS_PER_SECOND;

    /** Looks on while a stretch is run. */
    public interface Watch extends Probe {
        /** The machine stands at the start of the stretch. */
        void begin(Machine machine);

        /** A watch that has seen enough says so here, and calls {@link Machine#stopSoon}. */
        default boolean isDone() {
            return false;
        }

        /** The machine stands at the end of the stretch, even if the search has been cancelled. */
        default void end(Machine machine) {}
    }

    /** Where the timeline stood, and the furthest that it has been. */
    public final long now;

    public final long end;
    public final Rom rom;

    private final Timeline timeline;
    private final Runnable leaving;
    private final DoublePredicate goOn;
    private final long posted;
    private Code code;
    private boolean redefined;
    private boolean needsSpare;
    private boolean moved;
    private long destination;
    private long expected;
    private long done;

    /**
     * @param leaving runs before the timeline's own machine first moves
     * @param goOn hears how far the search has got, from 0 to 1, and cancels it with false
     */
    public Rerun(Timeline timeline, Runnable leaving, DoublePredicate goOn) {
        this.timeline = timeline;
        this.leaving = leaving;
        this.goOn = goOn;
        now = timeline.dot();
        end = timeline.end();
        rom = (Rom) timeline.setup().program();
        code = rom.code();
        posted = timeline.outbox.posted;
        destination = now;
        expected = now;
    }

    /** To look at before the first stretch, while it still stands at {@link #now}. */
    public Timeline timeline() {
        return timeline;
    }

    /** Says how many dots the search may have to run, if that is not all of the past. */
    public void expect(long dots) {
        expected = dots;
    }

    /** Runs the stretches from now on with this form of the cartridge's code, such as a traced one. */
    public void use(Code watched) {
        code = watched;
        needsSpare = !redefine(watched);
        redefined |= !needsSpare;
    }

    /** The last dot before this one at which a stretch can start. 0 is power-on. */
    public long startBefore(long dot) {
        return needsSpare ? 0 : Math.max(0, snapshotBefore(dot));
    }

    /** The dot of the last snapshot before this one, or -1. */
    public long snapshotBefore(long dot) {
        return timeline.snapshots.lastBefore(dot);
    }

    /** The first dot after power-on at which a stretch can start, or else the end. */
    public long firstStart() {
        return timeline.snapshots.firstAfter(0).orElse(end);
    }

    /** Where the stretch that ends here starts. An edited run can only be followed from one snapshot to the next. */
    public long stretchBefore(long dot) {
        long far = startBefore(dot - STRETCH);
        return timeline.isEdited() || far == 0 ? startBefore(dot) : far;
    }

    /** Where the stretch that starts here ends. */
    public long stretchAfter(long start) {
        return timeline.isEdited() && !needsSpare
                ? timeline.snapshots.firstAfter(start).orElse(end)
                : end;
    }

    /**
     * Runs from a start up to a dot, or until the watch is done.
     *
     * @throws CancellationException if the search is not to go on
     */
    public void run(long start, long until, Watch watch) {
        if (start == 0) {
            PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
            Setup setup = timeline.setup().with(rom.with(code)).out(nowhere);
            try (Run spare = new Run(setup, timeline.input, Video.INLINE, List.of())) {
                run(spare.machine(), until, watch);
            }
            return;
        }
        if (!moved) {
            moved = true;
            leaving.run();
            timeline.end = end;
            timeline.lent = true;
        }
        timeline.run().settleSound();
        timeline.outbox.quiet = true;
        timeline.restore(start);
        run(timeline.machine(), until, watch);
    }

    private void run(Machine machine, long until, Watch watch) {
        watch.begin(machine);
        machine.attach(watch);
        try {
            long last = Math.min(until, end);
            for (long to = machine.dot(); to < last && !watch.isDone(); ) {
                if (!goOn.test(Math.min(1, done / (expected + 1.0)))) {
                    throw new CancellationException();
                }
                long slice = Math.min(last - to, Beam.DOTS_PER_SECOND / 2);
                to += slice;
                done += slice;
                machine.runTo(to);
                if (machine.fault().isPresent() && !watch.isDone()) {
                    machine.runTo(to);
                }
            }
        } finally {
            machine.detach(watch);
            watch.end(machine);
        }
    }

    /** Has the run stand at a dot afterwards, or as near as it can, and gives that dot. */
    public long goTo(long dot) {
        // From power-on, an edited run would lose its past.
        long earliest = timeline.isEdited() && snapshotBefore(end) >= 0 ? firstStart() + 1 : 0;
        destination = Math.min(end, Math.max(dot, Math.max(Beam.DOTS_PER_REFRESH, earliest)));
        return destination;
    }

    public long destination() {
        return destination;
    }

    public boolean hasMoved() {
        return moved;
    }

    /** Gives the cartridge its own code back. Edited code may have printed more than before, which does not count. */
    @Override
    public void close() {
        timeline.outbox.posted = posted;
        if (redefined) {
            redefine(rom.code());
        }
    }

    private boolean redefine(Code next) {
        Optional<Cartridge> running = timeline.machine().cartridge();
        return running.isPresent() && Redefinition.apply(running.get(), next);
    }
}
