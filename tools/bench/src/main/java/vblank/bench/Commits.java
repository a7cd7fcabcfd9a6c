package vblank.bench;

import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import vblank.bench.Table.Target;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;

/** A writer steps all of 64 KB of state as fast as it can, while a reader holds one version after another for 1 ms. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Commits {
    private static final int WORDS = 64 * 1024 / Long.BYTES;

    public enum Sharing {
        PAGES,
        LOCK
    }

    @Param
    public Sharing sharing;

    private final PageManager<long[]> pages = new PageManager<>(3, () -> new long[WORDS]);
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final long[] locked = new long[WORDS];
    private Background reader;

    static void measure(Table table) throws RunnerException {
        double[] nanos =
                Forks.race(Commits.class, Stream.of(Sharing.PAGES, Sharing.LOCK).map(way -> Map.of("sharing", way)));
        double ours = nanos[0];
        double lock = nanos[1];
        table.row(
                "`PageManager` commit, 64 KB, a reader holding 1 ms",
                Table.time(ours),
                Table.time(lock) + " read-write lock",
                lock / ours,
                Target.atLeast(3));
    }

    @Setup
    public void startReader() {
        reader = new Background(this::read);
    }

    @TearDown
    public void stopReader() throws InterruptedException {
        reader.stop();
    }

    @Benchmark
    public void commit() {
        switch (sharing) {
            case PAGES -> {
                try (WriteContext<long[]> write = pages.write()) {
                    step(write.current(), write.next());
                    write.commit();
                }
            }
            case LOCK -> {
                lock.writeLock().lock();
                try {
                    step(locked, locked);
                } finally {
                    lock.writeLock().unlock();
                }
            }
        }
    }

    private void read() {
        switch (sharing) {
            case PAGES -> {
                try (ReadContext<long[]> read = pages.read()) {
                    hold(read.page());
                }
            }
            case LOCK -> {
                lock.readLock().lock();
                try {
                    hold(locked);
                } finally {
                    lock.readLock().unlock();
                }
            }
        }
    }

    private static void step(long[] current, long[] next) {
        for (int i = 0; i < WORDS; i++) {
            next[i] = current[i] + 1;
        }
    }

    private static void hold(long[] state) {
        long first = state[0];
        LockSupport.parkNanos(1_000_000);
        if (state[WORDS - 1] != first) {
            throw new IllegalStateException("The state changed under its reader");
        }
    }
}
