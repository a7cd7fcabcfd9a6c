package vblank.bench;

import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jctools.queues.SpscArrayQueue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import vblank.bench.Table.Target;
import vblank.kit.RingBuffer;

/** One thread offers and another polls, through 1,024 places. Each spins while it has to wait. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Queues {
    private static final int CAPACITY = 1024;
    private static final String ITEM = "item";

    public enum Kind {
        RING,
        JCTOOLS
    }

    @Param
    public Kind kind;

    private BooleanSupplier offer;
    private Background consumer;

    static void measure(Table table) throws RunnerException {
        double[] nanos =
                Forks.race(Queues.class, Stream.of(Kind.RING, Kind.JCTOOLS).map(each -> Map.of("kind", each)));
        double ours = nanos[0];
        table.row(
                "`RingBuffer`, an item between two threads",
                Table.time(ours),
                Table.time(nanos[1]) + " JCTools SpscArrayQueue",
                nanos[1] / ours,
                Target.NONE);
    }

    @Setup
    public void startConsumer() {
        if (kind == Kind.RING) {
            RingBuffer<String> ring = new RingBuffer<>(CAPACITY);
            connect(() -> ring.offer(ITEM), () -> ring.poll() != null);
        } else {
            Queue<String> queue = new SpscArrayQueue<>(CAPACITY);
            connect(() -> queue.offer(ITEM), () -> queue.poll() != null);
        }
    }

    private void connect(BooleanSupplier offerOne, BooleanSupplier pollOne) {
        offer = offerOne;
        consumer = new Background(() -> {
            if (!pollOne.getAsBoolean()) {
                Thread.onSpinWait();
            }
        });
    }

    @TearDown
    public void stopConsumer() throws InterruptedException {
        consumer.stop();
    }

    @Benchmark
    public void transfer() {
        while (!offer.getAsBoolean()) {
            Thread.onSpinWait();
        }
    }
}
