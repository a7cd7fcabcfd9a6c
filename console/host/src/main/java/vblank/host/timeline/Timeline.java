package vblank.host.timeline;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.cartridge.rewrite.Statics;
import vblank.cartridge.rom.Rom;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;
import vblank.machine.model.Program;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * A run that can go to any of its moments, and take input for any of them. A run is its setup and its input, so replaying
 * that input from power-on is always right. Where it can, this starts the replay from a snapshot instead.
 *
 * <p>It knows no wall clock and no window. It belongs to whichever thread drives it.
 */
public final class Timeline implements AutoCloseable {
    /** Hears what leaves the timeline, besides sound and prints. */
    public interface Listener {
        Listener NONE = new Listener() {};

        /** A new machine is about to run: the first, or one for a replay from power-on. */
        default void poweredOn(Machine machine) {}

        /** Save RAM has changed. After a move in time, what it was before need not be what was last reported. */
        default void saved(byte[] before, byte[] after) {}

        default void crashed(Fault fault) {}

        /** Objects of the listener's that are to go back in time with the machine. */
        default List<Object> state() {
            return List.of();
        }
    }

    /** The most that the snapshots of one run hold. */
    public static final long SNAPSHOT_BYTES = 48 << 20;

    private final Video video;
    private final List<? extends AudioSink> speakers;
    private final Listener listener;
    final InputLog input;
    final Outbox outbox;
    private final BitSet torn = new BitSet();

    private Setup setup;
    private boolean edited;
    private Run run;
    Snapshots snapshots = new Snapshots();
    private long seekingTo;
    long end;
    boolean lent; // A Rerun has had the machine since the last seek.
    private Optional<Fault> toldFault = Optional.empty();

    /** @param live events that have been played before, as in a save state. Unlike the script's, a rewind forgets them */
    public Timeline(
            Setup setup, List<Stamped> live, Video video, List<? extends AudioSink> speakers, Listener listener) {
        this.setup = setup.with(rewindable(setup.program()));
        this.video = video;
        this.speakers = speakers;
        this.listener = listener;
        input = new InputLog(setup.script(), live);
        outbox = new Outbox(setup.out(), speakers, listener, () -> machine().nextRefresh());
        run = powerOn();
    }

    /** The same input under another build, standing at power-on. */
    public Timeline rebuilt(Rom build, Listener itsListener) {
        Timeline again =
                new Timeline(setup.with(build), input.liveBefore(Long.MAX_VALUE), video, speakers, itsListener);
        again.end = end();
        return again;
    }

    /** Takes note that the running classes have been given this build's code, and that the game has kept its state. */
    public void redefined(Rom build) {
        setup = setup.with(rewindable(build));
        edited = true;
        snapshots.forgetFrom(dot());
        snapshots.doubtAfter(-1);
    }

    /** Whether the run has changed its code on the way, and so is no longer its ROM and its input. */
    public boolean isEdited() {
        return edited;
    }

    /** It is another run after a seek that had to start from power-on. */
    public Run run() {
        return run;
    }

    public ThreadedMachine machine() {
        return run.machine();
    }

    /** What the run started from, with its script and without its live input. */
    public Setup setup() {
        return setup;
    }

    public long dot() {
        return machine().dot();
    }

    /** The furthest dot that the run has reached. */
    public long end() {
        return Math.max(end, dot());
    }

    /** The fault at which the run has stopped, once no late input can undo it. */
    public Optional<Fault> fault() {
        return machine().fault().filter(fault -> fault.refresh() < outbox.confirmed);
    }

    /** The fault that the run has been seen to end in, even while it stands before that. */
    public Optional<Fault> knownFault() {
        return toldFault;
    }

    /** Save RAM as the last whole pass left it. Read only. */
    public byte[] saveRam() {
        return outbox.made.saveRam;
    }

    /** The bytes that the cartridge has printed up to the present. */
    public long printedBytes() {
        return outbox.made.printedBytes;
    }

    public long snapshotBytes() {
        return snapshots.bytes();
    }

    /** The newest torn refresh before this one, or -1. */
    public long lastTornBefore(long refresh) {
        return torn.previousSetBit((int) Math.max(-1, refresh - 1));
    }

    /** The live events before a refresh. */
    public List<Stamped> liveInput(long refresh) {
        return input.liveBefore(refresh);
    }

    /** An input script for so many refreshes of the run. Unlike a recording, it can be had from anywhere, and has no hash. */
    public String script(long refreshes) {
        return input.script(setup, refreshes, refreshes);
    }

    /** Runs on to a dot. Unlike the machine's own {@code runTo}, it does not stop at a fault. */
    public void advance(long dot) {
        drive(machine -> {
            machine.runTo(dot);
            if (machine.fault().isPresent()) {
                machine.runTo(dot);
            }
        });
    }

    /** Lets an action run the machine on, as far as it likes. */
    public void drive(Consumer<Machine> action) {
        action.accept(machine());
        tellOfFault();
    }

    /** Goes to a dot, silently. What came later is kept, and plays again, until {@link #forgetFuture}. */
    public void seek(long dot) {
        beginSeek(dot);
        advance(dot);
        endSeek();
    }

    /** Puts the machine somewhere at or before a dot. Nothing is heard, printed or saved until {@link #endSeek}. */
    public void beginSeek(long dot) {
        end = end();
        run.settleSound();
        outbox.quiet = true;
        seekingTo = dot;
        long from = snapshots.lastBefore(dot);
        if (dot() > dot || from > dot() || lent) {
            restore(from);
            snapshots.doubtAfter(edited ? from : Long.MAX_VALUE);
        }
        lent = false;
        machine().scan(Video.INLINE);
    }

    public void endSeek() {
        run.settleSound();
        outbox.quiet = false;
        seekingTo = 0;
        machine().scan(video);
        tellOfFault();
    }

    /** Makes the present the end of the run. A script's later events will still play. */
    public void forgetFuture() {
        if (dot() < end) {
            run.settleSound();
            outbox.startAgainAt(Beam.refresh(dot()));
            toldFault = fault();
        }
        end = dot();
        snapshots.forgetFrom(end);
        torn.clear((int) Beam.refresh(end), Integer.MAX_VALUE);
        input.forgetFrom(machine().nextRefresh());
        run.replan();
    }

    /** Takes live events for any refreshes. If one has been run already, it goes back, and runs on to where it was. */
    public void insert(List<Stamped> events) {
        events.forEach(input::add);
        events.stream().mapToLong(Stamped::refresh).min().ifPresent(this::inputChangedFrom);
    }

    /** Forgets the live events from a refresh on. Like {@link #insert}, it ends where it was. */
    public void withdraw(long refresh) {
        input.forgetFrom(refresh).ifPresent(this::inputChangedFrom);
    }

    /** Whether there are snapshots to go back to. A cartridge that holds too much has to be replayed from power-on. */
    public boolean goesBackQuickly() {
        return snapshots.lastBefore(dot()) >= 0 && !snapshots.areFailing();
    }

    private void inputChangedFrom(long first) {
        long changed = first * Beam.DOTS_PER_REFRESH;
        long now = dot();
        end = end();
        if (changed >= end) {
            run.replan();
            return;
        }
        boolean told = first < outbox.confirmed;
        run.settleSound();
        outbox.quiet = told;
        outbox.takeBackFrom(first);
        snapshots.forgetFrom(changed);
        restore(snapshots.lastBefore(changed));
        advance(end);
        endSeek();
        if (told) {
            outbox.startAgainAt(Beam.refresh(end));
        }
        if (now < end) {
            seek(now);
        }
    }

    /**
     * Says that no more input will come for the refreshes before this one. From the first call on, prints, saves and faults
     * wait for that, so that none comes from a guess.
     */
    public void confirm(long refresh) {
        outbox.confirmed = refresh;
        snapshots.thinOut(Math.min(refresh, Beam.refresh(dot())) * Beam.DOTS_PER_REFRESH);
        outbox.deliver();
        tellOfFault();
    }

    /** The JVM may keep a cartridge's classes for a while, and they lead here. So the snapshots are let go at once. */
    @Override
    public void close() {
        run.close();
        snapshots = new Snapshots();
    }

    private static Program rewindable(Program program) {
        return program instanceof Rom rom ? rom.rewindable() : program;
    }

    private void tellOfFault() {
        Optional<Fault> fault = fault();
        if (!outbox.quiet && fault.isPresent() && !fault.equals(toldFault)) {
            toldFault = fault;
            listener.crashed(fault.get());
        }
    }

    /** Goes to the snapshot at this dot, or to power-on if there is none or the machine cannot be stopped. */
    void restore(long dot) {
        if (dot >= 0
                && machine()
                        .restart(() -> snapshots
                                .at(dot)
                                .restore(statics().orElseThrow().classes()))) {
            run.replan();
        } else {
            run.close();
            run = powerOn();
        }
    }

    private Run powerOn() {
        snapshots = new Snapshots();
        Setup own = setup.with(setup.program()).out(outbox.powerOn(setup.saveRam()));
        Run fresh = new Run(own, input, video, speakers.isEmpty() ? List.of() : List.of(outbox));
        fresh.machine().attach(outbox);
        fresh.machine().attach(new Probe() {
            @Override
            public void refreshJudged(long refresh, boolean isTorn) {
                torn.set((int) refresh, isTorn);
            }

            @Override
            public void passEnded() {
                takeSnapshotIfDue();
            }
        });
        listener.poweredOn(fresh.machine());
        return fresh;
    }

    /** On the CPU thread, while the driving one waits. */
    private void takeSnapshotIfDue() {
        long now = machine().cpuDot();
        if (lent || !snapshots.isDue(now, seekingTo, outbox.confirmed)) {
            return;
        }
        Optional<Statics> statics = statics();
        if (statics.isEmpty()) {
            snapshots.failedAt(now);
            return;
        }
        try {
            long dot = machine().settle();
            List<Object> roots = run.state();
            roots.add(outbox.made);
            roots.addAll(listener.state());
            snapshots.take(dot, roots, statics.get().classes());
            statics.get().doNotCount(snapshots.bytes());
        } catch (Snapshot.Impossible e) {
            snapshots.failedAt(now);
        }
    }

    private Optional<Statics> statics() {
        return machine().cartridge().flatMap(Statics::of);
    }
}
