package vblank.host.driving;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import vblank.cartridge.rewrite.Statics;
import vblank.cartridge.rom.Rom;
import vblank.host.rewind.Snapshot;
import vblank.host.rewind.Snapshots;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;
import vblank.machine.model.Program;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * A run that can go to any of its moments. A run is its setup and its input, so replaying that input from power-on is
 * always right. Where it can, this starts the replay from a snapshot instead. It belongs to the thread that drives it.
 */
public final class Rewinder implements AutoCloseable {
    private static final long BETWEEN_SNAPSHOTS = Beam.DOTS_PER_SECOND;

    /** Just before the place of a seek they are closer, because the next seek is likely to be a little further back. */
    private static final long BETWEEN_CLOSE_SNAPSHOTS = 10L * Beam.DOTS_PER_REFRESH;

    private static final long NOT_SEEKING = -1;

    private final Setup setup;
    private final Program program;
    private final Video video;
    private final List<AudioSink> speakers;
    private final InputLog input;
    private final BitSet torn = new BitSet();

    private Run run;
    private Snapshots snapshots = new Snapshots();
    private long noSnapshotBefore;
    private long end;

    /** Read by the audio thread too, which stays silent meanwhile. */
    private volatile long seekingTo = NOT_SEEKING;

    /** Live events are those that a rewind forgets. Any that are given here have been played before. */
    public Rewinder(Setup setup, List<Stamped> live, Video video, List<? extends AudioSink> speakers) {
        this(setup, setup.program() instanceof Rom rom ? rom.rewindable() : setup.program(), live, video, speakers);
    }

    /** One that nobody watches, which takes no snapshots and so always goes back by way of power-on. */
    public static Rewinder byReplay(Setup setup) {
        return new Rewinder(setup, setup.program(), List.of(), Video.INLINE, List.of());
    }

    private Rewinder(
            Setup setup, Program program, List<Stamped> live, Video video, List<? extends AudioSink> speakers) {
        this.setup = setup;
        this.program = program;
        this.video = video;
        this.speakers =
                speakers.stream().<AudioSink>map(SilentWhileSeeking::new).toList();
        input = new InputLog(setup.script(), live);
        run = powerOn();
    }

    /** It is another run after a seek that had to start from power-on. */
    public Run run() {
        return run;
    }

    /** What the run started from, with its script and without its live input. */
    public Setup setup() {
        return setup;
    }

    /** The furthest dot that the run has reached. */
    public long end() {
        return Math.max(end, run.machine().dot());
    }

    public long snapshotBytes() {
        return snapshots.bytes();
    }

    /** The newest torn refresh before this one, or -1. */
    public long lastTornBefore(long refresh) {
        return torn.previousSetBit((int) Math.max(-1, refresh - 1));
    }

    /** The live events that the machine has had. */
    public List<Stamped> liveInput() {
        return input.liveBefore(run.machine().nextRefresh());
    }

    /** Goes to a dot, silently. What came later is kept, and plays again, until {@link #forgetFuture}. */
    public void seek(long dot) {
        beginSeek(dot);
        replayTo(dot);
        endSeek();
    }

    /** Puts the machine somewhere at or before a dot. Nothing is heard or printed until {@link #endSeek}. */
    public void beginSeek(long dot) {
        end = end();
        run.settleSound();
        seekingTo = dot;
        long now = run.machine().dot();
        long from = snapshots.lastBefore(dot);
        if (now > dot || from > now) {
            boolean restored = from >= 0 && run.restore(() -> snapshots.at(from).restore(classes()), input::plan);
            if (!restored) {
                run.close();
                run = powerOn();
            }
        }
        run.machine().scan(Video.INLINE);
        run.print(false);
    }

    /** Runs to a dot, and does not stop at a fault as {@code runTo} does. */
    public void replayTo(long dot) {
        run.machine().runTo(dot);
        if (run.machine().fault().isPresent()) {
            run.machine().runTo(dot);
        }
    }

    public void endSeek() {
        run.settleSound();
        seekingTo = NOT_SEEKING;
        run.machine().scan(video);
        run.print(true);
    }

    /** Makes the present the end of the run. A script's later events will still play. */
    public void forgetFuture() {
        Machine machine = run.machine();
        end = machine.dot();
        snapshots.forgetFrom(end);
        torn.clear((int) Beam.refresh(end), Integer.MAX_VALUE);
        input.forgetFrom(machine.nextRefresh());
        machine.replaceScript(input.plan(machine.nextRefresh()));
    }

    /** The JVM may keep a cartridge's classes for a while, and they lead here. So the snapshots are let go at once. */
    @Override
    public void close() {
        run.close();
        snapshots = new Snapshots();
    }

    private Run powerOn() {
        snapshots = new Snapshots();
        noSnapshotBefore = 0;
        Run fresh = new Run(setup.with(program).script(input.plan(0)), video, speakers);
        fresh.machine().attach(input);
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
        return fresh;
    }

    /** On the CPU thread, while the driving one waits. */
    private void takeSnapshotIfDue() {
        long now = run.machine().cpuDot();
        boolean close = now < seekingTo && seekingTo - now < 2 * BETWEEN_SNAPSHOTS;
        long last = snapshots.lastBefore(now + 2);
        if (now < noSnapshotBefore
                || (last >= 0 && now - last < (close ? BETWEEN_CLOSE_SNAPSHOTS : BETWEEN_SNAPSHOTS))) {
            return;
        }
        Optional<Statics> statics = run.machine().cartridge().flatMap(Statics::of);
        if (statics.isEmpty()) {
            noSnapshotBefore = Long.MAX_VALUE;
            return;
        }
        try {
            snapshots.take(run.machine().settle(), run.state(), statics.get().classes());
            statics.get().doNotCount(snapshots.bytes());
        } catch (Snapshot.Impossible e) {
            // A cartridge may shrink again. Trying ever less often keeps one that does not from stuttering.
            noSnapshotBefore = 2 * now + 10 * BETWEEN_SNAPSHOTS;
        }
    }

    private List<Class<?>> classes() {
        return run.machine().cartridge().flatMap(Statics::of).orElseThrow().classes();
    }

    private final class SilentWhileSeeking implements AudioSink {
        private final AudioSink speaker;

        SilentWhileSeeking(AudioSink speaker) {
            this.speaker = speaker;
        }

        @Override
        public void accept(long refresh, short[] samples) {
            if (seekingTo == NOT_SEEKING) {
                speaker.accept(refresh, samples);
            }
        }

        @Override
        public boolean needsEveryRefresh() {
            return speaker.needsEveryRefresh();
        }
    }
}
