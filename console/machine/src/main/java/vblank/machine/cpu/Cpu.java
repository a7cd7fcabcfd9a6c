package vblank.machine.cpu;

import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.api.Audio;
import vblank.api.Cartridge;
import vblank.machine.Activity;
import vblank.machine.Fault;
import vblank.machine.Probe;
import vblank.machine.Program;
import vblank.machine.Settings;
import vblank.machine.loop.Game;
import vblank.machine.loop.GameLoop;
import vblank.machine.raster.Rasteriser;
import vblank.machine.video.Beam;

/** The CPU thread: it boots the cartridge and runs the game loop until a fault or power-off. */
public final class Cpu implements Runnable {
    /** Room for the deepest recursion that a cartridge is allowed. Only the part in use takes memory. */
    public static final long STACK_BYTES = 256L << 20;

    private final Board board;
    private final Timeline timeline;
    private final MemoryMap memory;
    private final Program program;
    private final Program.Socket socket;
    private final Dice dice;
    private final Watches watches;
    private final Hardware console;
    private final Rasteriser screen;
    private final DisplayController display;
    private GameLoop loop;
    private volatile @Nullable Fault fault;

    public Cpu(Board board, MemoryMap memory, Audio audio, Program program, long seed, PrintStream out) {
        this.board = board;
        this.memory = memory;
        this.program = program;
        timeline = board.timeline();
        dice = new Dice(seed);
        socket = new Program.Socket(timeline.meter(), dice, out, timeline::stop);
        watches = new Watches(timeline);
        console = new Hardware(board, memory, audio, program.assets(), dice, watches);
        screen = new Rasteriser(memory.port());
        display = new DisplayController(board, memory.port());
        loop = GameLoop.of(timeline.settings().loop(), timeline.settings().tickRate(), 0);
    }

    /** The part that has to hear of the vertical blank. */
    public Probe display() {
        return display;
    }

    public Watches watches() {
        return watches;
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** Records the fault of a CPU thread that cannot report one itself. */
    public void abandon(Fault reason) {
        fault = reason;
    }

    @Override
    public void run() {
        try {
            timeline.powerOn();
            board.probe().settingsChanged(timeline.settings(), 0);
            play();
        } catch (Throwable thrown) {
            if (timeline.poweredOff()) {
                return;
            }
            if (timeline.callNumber() == 0) {
                throw thrown;
            }
            crash(thrown);
        }
    }

    private void play() {
        applySettings();
        timeline.turnTo(Activity.BOOT);
        timeline.enterCall();
        Cartridge cartridge = program.insert(socket);
        cartridge.boot(console);
        timeline.leaveCall();
        Game game = new Running(cartridge);
        while (true) {
            applySettings();
            loop.pass(game);
            memory.reportSave();
            watches.betweenPasses(cartridge);
        }
    }

    private void applySettings() {
        Settings old = timeline.settings();
        Settings wanted = board.input().applySettings(old);
        if (!wanted.equals(old)) {
            if (wanted.mode() != old.mode()) {
                display.switchTo(wanted.mode());
            }
            if (wanted.loop() != old.loop() || wanted.tickRate() != old.tickRate()) {
                loop = GameLoop.of(wanted.loop(), wanted.tickRate(), timeline.dot());
            }
            timeline.change(wanted);
            board.probe().settingsChanged(wanted, timeline.dot());
        }
    }

    /** Reports the fault, then idles so that the beam goes on showing the last picture. */
    private void crash(Throwable thrown) {
        watches.clear();
        Throwable cause = timeline.failCall(thrown);
        long refresh = timeline.refresh();
        // A cartridge's own exception class can run its code to make the message.
        Fault reason = timeline.aside(
                () -> Fault.of(cause, program, refresh),
                Fault.of(cause.getClass().getName(), new StackTraceElement[0], program, refresh));
        fault = reason;
        board.probe().faulted(reason);
        timeline.stopSoon();
        try {
            while (true) {
                timeline.idleUntil(timeline.dot() + Beam.DOTS_PER_SECOND);
            }
        } catch (Halt poweredOff) {
            // The only way out.
        }
    }

    /** The steps of a pass, as the loops see them. */
    private final class Running implements Game {
        private final Cartridge cartridge;

        Running(Cartridge cartridge) {
            this.cartridge = cartridge;
        }

        @Override
        public long now() {
            return timeline.dot();
        }

        @Override
        public void input() {
            timeline.turnTo(Activity.INPUT);
            timeline.meter().spend(Costs.PASS);
        }

        @Override
        public void update(double seconds, long due) {
            timeline.turnTo(Activity.UPDATE);
            board.input().deliver(Beam.refresh(due));
            console.elapsed = seconds;
            timeline.enterCall();
            cartridge.update(console);
            timeline.leaveCall();
            board.probe().updateEnded(timeline.dot());
        }

        @Override
        public void draw(double blend) {
            timeline.turnTo(Activity.DRAW);
            timeline.meter().spend(timeline.settings().load());
            console.blend = blend;
            screen.reset();
            dice.drawing(true);
            timeline.enterCall();
            cartridge.draw(screen);
            timeline.leaveCall();
            dice.drawing(false);
            display.handOver();
        }

        @Override
        public void napUntil(long time) {
            timeline.idleUntil(time);
        }

        @Override
        public void skipped(long updates) {
            board.probe().updatesSkipped(updates);
        }
    }
}
