package vblank.kit;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real buffer passes the very scenario that catches a counter moved too early on either side. */
@Tag("slow")
class RingBufferLincheckTest {
    private static final int INVOCATIONS = 500;
    private static final String[] WRAPPING = {"offer offer offer", "poll poll poll"};

    public static class Real implements Interleavings.Inspected {
        private final RingBuffer<Integer> ring = new RingBuffer<>(2);
        private int sent;

        public boolean offer() {
            return ring.offer(++sent);
        }

        public Integer poll() {
            return ring.poll();
        }

        public int size() {
            return ring.size();
        }

        @Override
        public Object aftermath() {
            return Arrays.asList(ring.size(), ring.refused(), ring.poll(), ring.poll(), ring.poll());
        }
    }

    /** A correct ring of two slots, for the variants below to break. */
    public static class Plain {
        final int[] slots = new int[2];
        final AtomicInteger head = new AtomicInteger();
        final AtomicInteger tail = new AtomicInteger();
        private int sent;

        public boolean offer() {
            sent++;
            if (tail.get() - head.get() == slots.length) return false;
            put(sent);
            return true;
        }

        public Integer poll() {
            return head.get() == tail.get() ? null : take();
        }

        void put(int item) {
            slots[tail.get() % slots.length] = item;
            tail.incrementAndGet();
        }

        int take() {
            int item = slots[head.get() % slots.length];
            head.incrementAndGet();
            return item;
        }
    }

    public static class PublishesBeforeStoring extends Plain {
        @Override
        void put(int item) {
            slots[tail.getAndIncrement() % slots.length] = item;
        }
    }

    public static class FreesBeforeReading extends Plain {
        @Override
        int take() {
            return slots[head.getAndIncrement() % slots.length];
        }
    }

    @Test
    void noInterleavingLosesRepeatsOrReordersAnItem() {
        Interleavings.check(Real.class, INVOCATIONS, WRAPPING);
    }

    @Test
    void theProducerAndTheConsumerSeeATrueSize() {
        Interleavings.check(Real.class, INVOCATIONS, "offer size offer", "poll size poll");
    }

    @Test
    void lincheckCatchesATailMovedBeforeTheItemIsStored() {
        Interleavings.assertCaught(PublishesBeforeStoring.class, INVOCATIONS, WRAPPING);
    }

    @Test
    void lincheckCatchesAHeadMovedBeforeTheItemIsRead() {
        Interleavings.assertCaught(FreesBeforeReading.class, INVOCATIONS, WRAPPING);
    }
}
