package vblank.machine.threads;

import java.util.List;
import java.util.Optional;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Fault;
import vblank.machine.model.Program;

/**
 * A machine whose CPU has a thread of its own. That thread can wait in the middle of a call, so {@link #runTo} stops at
 * exactly the dot asked for.
 */
public final class ThreadedMachine extends Machine {
    /** Room for the deepest recursion that a cartridge is allowed. No more, since the JVM takes five times this to report an overflow. */
    private static final long STACK_BYTES = 80L << 20;

    /** Where the video chip scans. Both give the same dots. */
    public enum Video {
        /** On a thread of its own, which reads the very bytes that the CPU thread is writing. */
        THREAD,
        /** On the CPU's thread, which is faster because nothing waits. */
        INLINE
    }

    // Snapshots leave all of these out.
    private final transient Program program;
    private final transient BlockingHorizon horizon;
    private final transient SwitchedScanner scanner;
    private transient Thread cpuThread;
    private transient Watchdog watchdog;

    public ThreadedMachine(Setup setup, Video video) {
        this(setup, new BlockingHorizon(), new SwitchedScanner());
        scan(video);
    }

    private ThreadedMachine(Setup setup, BlockingHorizon horizon, SwitchedScanner scanner) {
        super(setup, horizon, scanner::of);
        this.program = setup.program();
        this.horizon = horizon;
        this.scanner = scanner;
        startCpu();
    }

    private void startCpu() {
        cpuThread = Threads.start("vblank-cpu", STACK_BYTES, this::runPasses, failure -> {
            horizon.fail(failure);
            scanner.powerOff();
        });
        watchdog = new Watchdog(cpuThread);
    }

    /** Changes where the video chip scans, while the machine stands still. */
    public void scan(Video video) {
        if (video == Video.THREAD && !horizon.closed()) {
            scanner.useThread(dot(), horizon::fail);
        } else {
            scanner.useChip();
        }
    }

    /**
     * Ends the threads, lets an action put the chips back as they were at an earlier {@link #settle}, and stands there,
     * scanning inline. False, with nothing put back, if the machine had been powered off or its CPU is lost in a call.
     */
    public boolean restart(Runnable putBack) {
        if (horizon.closed()) {
            return false;
        }
        close();
        if (cpuThread.isAlive()) {
            return false;
        }
        putBack.run();
        horizon.reopenAt(scheduler.firstUnreadDot());
        startCpu();
        return true;
    }

    private void runPasses() {
        horizon.awaitMove();
        while (!horizon.closed()) {
            cpu.pass();
        }
    }

    @Override
    public void pass() {
        throw new UnsupportedOperationException("the CPU thread runs the passes; use runTo");
    }

    /** Moves the horizon to a dot, and waits until the CPU and the video chip stand there. */
    @Override
    public void runTo(long dot) {
        horizon.moveTo(dot);
        while (!horizon.awaitArrival(Watchdog.TICK_MILLIS)) {
            watchdog.tick(scheduler.calls().number()).ifPresent(stack -> {
                cpu.abandon(Fault.of(Watchdog.MESSAGE, stack, program, scheduler.refresh()));
                powerOff();
                watchdog.abandon();
            });
        }
    }

    @Override
    public long dot() {
        return horizon.reached();
    }

    /** Whether a {@link #runTo} is under way. Any thread may ask. */
    public boolean isRunning() {
        return horizon.running();
    }

    public boolean isPoweredOff() {
        return horizon.closed();
    }

    /** Runs on, a refresh at a time, until the present call of the cartridge has returned or is a fault. */
    public void finishCall() {
        long call = scheduler.calls().number();
        while (call != 0 && scheduler.calls().number() == call && fault().isEmpty()) {
            run(1);
        }
    }

    /** The cartridge's own methods that the CPU is in, innermost first. */
    public List<StackTraceElement> cartridgeStack() {
        return Fault.of("", Threads.stack(cpuThread), program, 0).frames();
    }

    /** Where the CPU is, if the present call has lasted over a quarter of a second. */
    public Optional<String> stuckAt() {
        return scheduler.cyclesInCall(dot()) > settings().hertz() / 4
                ? cartridgeStack().stream().findFirst().map(Fault::place)
                : Optional.empty();
    }

    @Override
    public void powerOff() {
        super.powerOff();
        scanner.powerOff();
    }

    /** Powers off and waits for the threads, unless the CPU is lost in a call that does not return. */
    @Override
    public void close() {
        powerOff();
        scanner.useChip();
        try {
            watchdog.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
