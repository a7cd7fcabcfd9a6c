package vblank.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import vblank.machine.Machine;
import vblank.machine.model.Probe;

/** Lets a run finish its files after Ctrl+C or SIGTERM: it stops the machine, and holds the JVM's exit until closed. */
final class Interruption implements Probe, AutoCloseable {
    private static final long SECONDS_TO_STOP = 2;
    private static final long SECONDS_TO_WRITE = 10;

    private final Thread hook = new Thread(this::holdExit, "vblank-exit");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean happened;
    private volatile @Nullable Machine machine;

    Interruption() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void stops(Machine running) {
        machine = running;
        running.attach(this);
    }

    boolean happened() {
        return happened;
    }

    @Override
    public void refreshEnded(long refresh) {
        Machine running = machine;
        if (happened && running != null) {
            running.stopSoon();
        }
    }

    private void holdExit() {
        happened = true;
        try {
            Machine running = machine;
            if (!closed.await(SECONDS_TO_STOP, TimeUnit.SECONDS) && running != null) {
                running.powerOff(); // The cartridge is lost in a call, so the refresh will not end.
            }
            closed.await(SECONDS_TO_WRITE, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook has started, and ends now.
        }
    }
}
