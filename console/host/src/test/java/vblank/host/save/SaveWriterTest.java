package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SaveWriterTest {
    private final List<String> reports = new ArrayList<>();

    @Test
    void changesMadeWhileTheDiskIsBusyBecomeOneWriteThatClosingFlushes() {
        var writing = new CompletableFuture<Thread>();
        var diskFree = new CompletableFuture<Void>();
        List<Integer> written = new ArrayList<>();
        SaveWriter.Disk disk = ram -> {
            writing.complete(Thread.currentThread());
            diskFree.join();
            written.add((int) ram[0]);
        };
        var writer = new SaveWriter(disk, Duration.ofDays(1), reports::add);
        writer.submit(new byte[] {1});
        Thread thread = writing.join();
        for (byte n = 2; n <= 100; n++) writer.submit(new byte[] {n});
        diskFree.complete(null);

        Thread.currentThread().interrupt();
        writer.close();
        assertTrue(Thread.interrupted());
        assertEquals(List.of(1, 100), written);
        assertFalse(thread.isAlive());
    }

    @Test
    void aFailedWriteIsReportedOnceAndRetriedUntilItWorks() {
        var tries = new AtomicInteger();
        var written = new CompletableFuture<Integer>();
        SaveWriter.Disk disk = ram -> {
            if (tries.incrementAndGet() < 5) throw new IOException("Cannot write a.sav: the disk is full");
            written.complete((int) ram[0]);
        };
        var writer = new SaveWriter(disk, Duration.ZERO, reports::add);
        writer.submit(new byte[] {9});
        assertEquals(9, written.join());
        writer.close();
        assertEquals(5, tries.get());
        assertEquals(1, reports.size());
        assertTrue(reports.get(0).startsWith("Cannot write a.sav: the disk is full."));
    }

    @Test
    void closingDoesNotWaitForADiskThatNeverWorks() {
        SaveWriter.Disk disk = ram -> {
            throw new IOException("Cannot write");
        };
        var writer = new SaveWriter(disk, Duration.ofDays(1), reports::add);
        writer.submit(new byte[] {9});
        writer.close();
        assertEquals(1, reports.size());
    }
}
