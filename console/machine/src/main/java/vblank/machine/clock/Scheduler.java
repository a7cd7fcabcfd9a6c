package vblank.machine.clock;

import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Costs;
import vblank.machine.model.Halt;
import vblank.machine.model.Meter;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;

/**
 * The CPU's virtual time. It grants the meter cycles up to the next thing that has to happen: the start of a refresh,
 * line 120, the end of a refresh, the horizon, or the limit on one call. Only the CPU thread changes it.
 */
public final class Scheduler {

    private enum Next {
        START,
        BLANK,
        END
    }

    private final Meter meter = new Meter(this::attend);
    private final CallGuard calls = new CallGuard(meter);
    private final Clock clock;
    private final Horizon horizon;
    private final transient Scanner video;
    private final BeamListener beam;
    private final Probe probe;
    private Settings settings;
    private Activity activity = Activity.BOOT;

    private long refresh;
    private Next next = Next.START;
    private long nextDot;

    /** The dot of the event being announced, which the meter may be far past; otherwise -1. */
    private long announcing = -1;

    /** The bytes that the video thread has read, from power-on. */
    private long bytesRead;

    public Scheduler(Settings settings, Horizon horizon, Scanner video, BeamListener beam, Probe probe) {
        this.settings = settings;
        this.clock = new Clock(settings.hertz());
        this.horizon = horizon;
        this.video = video;
        this.beam = beam;
        this.probe = probe;
    }

    public Meter meter() {
        return meter;
    }

    public Settings settings() {
        return settings;
    }

    public Activity activity() {
        return activity;
    }

    public long refresh() {
        return refresh;
    }

    /** The present, in dots since power-on. */
    public long dot() {
        return announcing >= 0 ? announcing : clock.dotDuring(meter.now());
    }

    /** The first cycle that begins no earlier than a dot, on the present clock. */
    public long cycleAt(long dot) {
        return clock.firstCycleFrom(dot);
    }

    /** The first dot that sees what the CPU does now. */
    public long firstUnreadDot() {
        return announcing >= 0 ? announcing : clock.firstDotSeeing(meter.now());
    }

    public CallGuard calls() {
        return calls;
    }

    /** The cycles that the present call of the cartridge has lasted by a dot; 0 outside one. */
    public long cyclesInCall(long dot) {
        long now = Math.min(meter.now(), clock.firstCycleFrom(dot));
        return calls.number() == 0 ? 0 : now - (calls.deadline() - Costs.CALL_LIMIT);
    }

    /** Brings the horizon to the present. */
    public void stopSoon() {
        horizon.lowerTo(firstUnreadDot());
        meter.limit(meter.now());
    }

    public boolean poweredOff() {
        return horizon.closed();
    }

    public void turnTo(Activity doing) {
        activity = doing;
        probe.activity(doing, dot());
    }

    /** Goes back to what a wait interrupted. */
    public void resume(Activity doing) {
        if (activity != doing) {
            turnTo(doing);
        }
    }

    public void change(Settings changed) {
        boolean newClock = changed.hertz() != settings.hertz();
        settings = changed;
        if (newClock) {
            clock.change(changed.hertz(), meter.now());
            attend();
        }
    }

    public void idleUntil(long dot) {
        long cycles = clock.firstCycleFrom(dot) - meter.now();
        if (cycles > 0) {
            turnTo(Activity.WAIT);
            meter.spend(cycles);
        }
    }

    public void idleUntilLine(int line) {
        // A line that started since the last cycle began counts as starting now, whether or not cycles fall on dots.
        idleUntil(Beam.nextStartOf(line, clock.dotDuring(meter.now() - 1) + 1));
    }

    /** The bytes that the video thread has read, from power-on. */
    public long bytesRead() {
        return bytesRead;
    }

    /** The bytes that the beam reads, from power-on, before a write this many cycles from now lands. */
    public long bytesPassed(int cycles) {
        return Beam.bytesBefore(clock.firstDotSeeing(meter.now() + cycles));
    }

    /** Waits until the video thread has read all that the beam has passed in virtual time. */
    public void letVideoCatchUp() {
        long dot = firstUnreadDot();
        long bytes = Beam.bytesBefore(dot);
        if (bytes > bytesRead) {
            if (!video.readTo(dot)) {
                throw new Halt();
            }
            bytesRead = bytes;
        }
    }

    /** Between passes: waits until the video chip and its listeners stand still, and gives the dot at which they do. */
    public long settle() {
        long dot = firstUnreadDot();
        if (!video.settleAt(dot)) {
            throw new Halt();
        }
        bytesRead = Beam.bytesBefore(dot);
        meter.limit(meter.now()); // A machine that is put back here has to look at its horizon afresh.
        return dot;
    }

    /**
     * Does all that has fallen due, in order, then grants the meter the cycles up to the next such thing. It is one
     * method so that it is too long for HotSpot to inline (325 bytes), which would copy it into every loop of a game.
     */
    private void attend() {
        while (true) {
            calls.haltIfDue(horizon.closed());
            long limit = horizon.dot();
            long cycle = Math.min(calls.deadline(), clock.firstCycleFrom(Math.min(nextDot, limit)));
            if (meter.now() < cycle) {
                meter.limit(cycle);
                return;
            }
            if (cycle < clock.firstCycleFrom(Math.min(nextDot, limit))) {
                meter.setTo(calls.deadline());
                calls.stop("one call has lasted 200 million cycles: look for a loop that never ends, and return from "
                        + (settings.ownLoop() ? "pass, " : "") + "update and draw after each step");
            }
            if (nextDot > limit || (nextDot == limit && next != Next.END)) {
                if (!video.settleAt(limit)) {
                    throw new Halt();
                }
                bytesRead = Beam.bytesBefore(limit);
                horizon.arrive(limit);
                continue;
            }
            announcing = nextDot;
            try {
                switch (next) {
                    case START -> {
                        refresh = Beam.refresh(nextDot);
                        clock.follow(nextDot);
                        expect(Next.BLANK, Beam.BLANK_DOT);
                        beam.refreshBegan(refresh);
                    }
                    case BLANK -> {
                        if (!video.finishPicture(nextDot)) {
                            throw new Halt();
                        }
                        bytesRead = Beam.bytesBefore(nextDot);
                        expect(Next.END, Beam.DOTS_PER_REFRESH);
                        beam.verticalBlank(refresh);
                    }
                    case END -> {
                        expect(Next.START, Beam.DOTS_PER_REFRESH);
                        beam.refreshEnded(refresh);
                    }
                }
            } catch (RuntimeException | AssertionError listenerFailed) {
                // The cartridge is on the stack, and must neither catch this nor be blamed for it.
                horizon.fail(listenerFailed);
            } finally {
                announcing = -1;
            }
        }
    }

    private void expect(Next event, int dotOfRefresh) {
        next = event;
        nextDot = refresh * Beam.DOTS_PER_REFRESH + dotOfRefresh;
    }
}
