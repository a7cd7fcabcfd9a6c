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
import vblank.machine.clock.Scheduler;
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
    private final Scheduler scheduler;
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
        scheduler = board.scheduler();
        probe = board.probe();
        random = new RandomStreams(seed);
        socket = new Program.Socket(scheduler.meter(), random, out, scheduler.calls()::stop);
        console = new CartridgeConsole(board, program.assets(), random);
        hardware = new OwnLoopHardware(board, this);
        loop = GameLoop.of(scheduler.settings().loop(), scheduler.settings().tickRate(), 0);
    }

    /** One pass: the loop calls {@link #input}, then {@link #update} as often as it sees fit, then {@link #draw}. */
    public void pass() {
        try {
            if (fault != null) {
                scheduler.idleUntil(
                        scheduler.dot() + Beam.DOTS_PER_REFRESH); // The beam goes on showing the last picture.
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
            if (!scheduler.poweredOff() && scheduler.calls().number() == 0) {
                throw thrown; // The cartridge was not running, so this is not its fault.
            }
            crash(thrown);
        }
    }

    @Override
    public void input() {
        scheduler.turnTo(Activity.INPUT);
        scheduler.meter().spend(Costs.PASS);
    }

    @Override
    public void update(double seconds, long due) {
        scheduler.turnTo(Activity.UPDATE);
        board.input().deliver(Beam.refresh(due), seconds);
        console.elapsed = seconds;
        scheduler.calls().enter();
        Objects.requireNonNull(cartridge).update(console);
        scheduler.calls().leave();
        board.screen().advance(console.elapsed);
        board.sound().sendRequests();
        probe.updateEnded(scheduler.dot());
    }

    @Override
    public void draw(double blend) {
        scheduler.turnTo(Activity.DRAW);
        scheduler.meter().spend(scheduler.settings().load());
        console.blend = blend;
        board.screen().reset();
        random.drawing(true);
        scheduler.calls().enter();
        Objects.requireNonNull(cartridge).draw(board.screen());
        scheduler.calls().leave();
        random.drawing(false);
        board.sound().sendRequests();
        board.display().handOver();
    }

    @Override
    public long now() {
        return scheduler.dot();
    }

    @Override
    public void napUntil(long time) {
        scheduler.idleUntil(time);
    }

    @Override
    public void skipped(long updates) {
        probe.updatesSkipped(updates);
    }

    private void boot() {
        scheduler.meter().spend(0); // Enters refresh 0.
        probe.settingsChanged(scheduler.settings(), 0);
        applySettings();
        scheduler.turnTo(Activity.BOOT);
        scheduler.calls().enter();
        cartridge = program.insert(socket);
        cartridge.boot(console);
        scheduler.calls().leave();
    }

    private void applySettings() {
        Settings old = scheduler.settings();
        Settings wanted = board.input().applySettings(old);
        if (!wanted.equals(old)) {
            if (wanted.mode() != old.mode()) {
                board.display().switchTo(wanted.mode(), wanted.vsync());
            }
            if (wanted.loop() != old.loop() || wanted.tickRate() != old.tickRate()) {
                loop = GameLoop.of(wanted.loop(), wanted.tickRate(), scheduler.dot());
            }
            scheduler.change(wanted);
            probe.settingsChanged(wanted, scheduler.dot());
        }
    }

    private void crash(Throwable thrown) {
        if (scheduler.poweredOff()) {
            return;
        }
        Throwable cause = scheduler.calls().fail(thrown);
        long refresh = scheduler.refresh();
        // A cartridge's own exception class can run its code to make the message.
        Fault reason = scheduler
                .calls()
                .aside(
                        () -> Fault.of(cause, program, refresh),
                        Fault.of(cause.getClass().getName(), new StackTraceElement[0], program, refresh));
        fault = reason;
        console.watched.clear();
        board.input().shut();
        board.sound().silence();
        probe.faulted(reason);
        scheduler.stopSoon();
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
