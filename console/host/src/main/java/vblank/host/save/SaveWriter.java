package vblank.host.save;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import vblank.machine.threads.Threads;

/** Writes the newest save on a thread of its own, resting between writes so that a burst of changes becomes one. */
final class SaveWriter {
    interface Disk {
        void write(byte[] ram) throws IOException;
    }

    private final Disk disk;
    private final Duration rest;
    private final Consumer<String> report;
    private final Thread thread = new Thread(this::run, "vblank-save");

    // Guarded by this object's lock, which is never held while the disk is in use.
    private byte[] newest = new byte[0];
    private boolean unwritten;
    private boolean started;
    private boolean closing;

    private boolean failing; // The writing thread's own.

    SaveWriter(Disk disk, Duration rest, Consumer<String> report) {
        this.disk = disk;
        this.rest = rest;
        this.report = report;
        thread.setDaemon(true);
    }

    /** Returns at once. The array must not change afterwards. */
    synchronized void submit(byte[] ram) {
        if (closing) return;
        newest = ram;
        if (!unwritten) notifyAll();
        unwritten = true;
        if (!started) thread.start();
        started = true;
    }

    /** Waits for a last try at whatever is unwritten. An interrupt does not cut that short. */
    void close() {
        synchronized (this) {
            closing = true;
            notifyAll();
        }
        Threads.awaitEnd(thread);
    }

    private void run() {
        try {
            for (boolean last = false; !last; rest()) {
                byte[] ram;
                synchronized (this) {
                    while (!unwritten && !failing && !closing) wait();
                    if (!unwritten && !failing) return;
                    ram = newest;
                    unwritten = false;
                    last = closing;
                }
                write(ram);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void write(byte[] ram) {
        try {
            disk.write(ram);
            failing = false;
        } catch (IOException e) {
            if (!failing) report.accept(e.getMessage() + ". The last save is safe, and Vblank will keep trying.");
            failing = true;
        }
    }

    private synchronized void rest() throws InterruptedException {
        long until = System.nanoTime() + rest.toNanos();
        for (long left = rest.toNanos(); left > 0 && !closing; left = until - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }
}
