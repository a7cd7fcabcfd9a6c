package vblank.machine.cpu;

import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.api.OwnLoop;
import vblank.api.Watchable;
import vblank.machine.clock.Timeline;
import vblank.machine.loop.Game;
import vblank.machine.loop.GameLoop;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Costs;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;

/** Runs the cartridge, a pass at a time. {@link #pass} and the three steps under it are the whole life of a frame. */
public final class Cpu implements Game {
    private final Board board;
    private final Timeline timeline;
    private final Probe probe;
    private final Program program;
    private final Program.Socket socket;
    private final RandomStreams random;
    private final CartridgeConsole console;

    private final OwnLoopHardware hardware;

    private GameLoop loop;
    private @Nullable Cartridge cartridge;
    private volatile @Nullable Fault fault;

    public Cpu(Board board, Program program, long seed, PrintStream out) {
        this.board = board;
        this.program = program;
        timeline = board.timeline();
        probe = board.probe();
        random = new RandomStreams(seed);
        socket = new Program.Socket(timeline.meter(), random, out, timeline::stop);
        console = new CartridgeConsole(board, program.assets(), random);
        hardware = new OwnLoopHardware(board, this);
        loop = GameLoop.of(timeline.settings().loop(), timeline.settings().tickRate(), 0);
    }

    /** One pass: the loop calls {@link #input}, then {@link #update} as often as it sees fit, then {@link #draw}. */
    public void pass() {
        try {
            if (fault != null) {
                timeline.idleUntil(
                        timeline.dot() + Beam.DOTS_PER_REFRESH); // The beam goes on showing the last picture.
                return;
            }
            if (cartridge == null) {
                boot();
            }
            applySettings();
            if (cartridge instanceof OwnLoop own) {
                hardware.pass(own);
            } else {
                loop.pass(this);
            }
            board.memory().reportSave(probe);
            probe.passEnded();
        } catch (Throwable thrown) {
            if (!timeline.poweredOff() && timeline.callNumber() == 0) {
                throw thrown; // The cartridge was not running, so this is not its fault.
            }
            crash(thrown);
        }
    }

    @Override
    public void input() {
        timeline.turnTo(Activity.INPUT);
        timeline.meter().spend(Costs.PASS);
    }

    @Override
    public void update(double seconds, long due) {
        timeline.turnTo(Activity.UPDATE);
        board.input().deliver(Beam.refresh(due), seconds);
        console.elapsed = seconds;
        timeline.enterCall();
        Objects.requireNonNull(cartridge).update(console);
        timeline.leaveCall();
        board.screen().advance(console.elapsed);
        board.sound().sendRequests();
        probe.updateEnded(timeline.dot());
    }

    @Override
    public void draw(double blend) {
        timeline.turnTo(Activity.DRAW);
        timeline.meter().spend(timeline.settings().load());
        console.blend = blend;
        board.screen().reset();
        random.drawing(true);
        timeline.enterCall();
        Objects.requireNonNull(cartridge).draw(board.screen());
        timeline.leaveCall();
        random.drawing(false);
        board.sound().sendRequests();
        board.display().handOver();
    }

    @Override
    public long now() {
        return timeline.dot();
    }

    @Override
    public void napUntil(long time) {
        timeline.idleUntil(time);
    }

    @Override
    public void skipped(long updates) {
        probe.updatesSkipped(updates);
    }

    private void boot() {
        timeline.meter().spend(0); // Enters refresh 0.
        probe.settingsChanged(timeline.settings(), 0);
        applySettings();
        timeline.turnTo(Activity.BOOT);
        timeline.enterCall();
        cartridge = program.insert(socket);
        cartridge.boot(console);
        timeline.leaveCall();
    }

    private void applySettings() {
        Settings old = timeline.settings();
        Settings wanted = board.input().applySettings(old);
        if (!wanted.equals(old)) {
            if (wanted.mode() != old.mode()) {
                board.display().switchTo(wanted.mode());
            }
            if (wanted.loop() != old.loop() || wanted.tickRate() != old.tickRate()) {
                loop = GameLoop.of(wanted.loop(), wanted.tickRate(), timeline.dot());
            }
            timeline.change(wanted);
            probe.settingsChanged(wanted, timeline.dot());
        }
    }

    private void crash(Throwable thrown) {
        if (timeline.poweredOff()) {
            return;
        }
        Throwable cause = timeline.failCall(thrown);
        long refresh = timeline.refresh();
        // A cartridge's own exception class can run its code to make the message.
        Fault reason = timeline.aside(
                () -> Fault.of(cause, program, refresh),
                Fault.of(cause.getClass().getName(), new StackTraceElement[0], program, refresh));
        fault = reason;
        console.watched.clear();
        board.input().shut();
        board.sound().silence();
        probe.faulted(reason);
        timeline.stopSoon();
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** Records the fault of a CPU thread that cannot report one itself. */
    public void abandon(Fault reason) {
        fault = reason;
    }

    public Optional<Cartridge> cartridge() {
        return Optional.ofNullable(cartridge);
    }

    public Map<String, Watchable> watched() {
        return Collections.unmodifiableMap(console.watched);
    }
}
