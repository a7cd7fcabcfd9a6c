package vblank.kit;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real manager passes the very scenarios that catch two plausible mistakes. */
@Tag("slow")
class PageManagerLincheckTest {
    private static final int INVOCATIONS = 500;
    private static final String[] ONE_READER = {"step step step", "look look"};
    private static final String[] TWO_WRITERS = {"tryStep", "tryStep"};

    /** Both halves of a page hold the number of its commit; a reader that finds them unequal reports -1. */
    private static int valueOf(int[] page) {
        int first = page[0];
        return page[1] == first ? first : -1;
    }

    private static int advance(int[] current, int[] next) {
        int value = current[0] + 1;
        next[0] = value;
        next[1] = value;
        return value;
    }

    public static class Real implements Interleavings.Inspected {
        private final PageManager<int[]> pages;

        public Real() {
            this(3);
        }

        Real(int size) {
            pages = new PageManager<>(size, () -> new int[2]);
        }

        /** Never throws when run serially, so a refusal under a race is an invalid result. */
        public int step() {
            try (WriteContext<int[]> step = pages.write()) {
                step.commit();
                return advance(step.current(), step.next());
            }
        }

        public int look() {
            try (ReadContext<int[]> view = pages.read()) {
                return valueOf(view.page());
            }
        }

        /** How many pages come round to the writer. A lock that was miscounted keeps its page out of use. */
        @Override
        public Object aftermath() {
            Set<Integer> used = new HashSet<>();
            for (int turn = 0; turn < pages.pages(); turn++) {
                try (WriteContext<int[]> step = pages.write()) {
                    step.commit();
                    used.add(step.index());
                }
            }
            return used.size();
        }
    }

    public static class RealWithTwoPages extends Real {
        public RealWithTwoPages() {
            super(2);
        }
    }

    public static class RealWithFourPages extends Real {
        public RealWithFourPages() {
            super(4);
        }
    }

    /** Rival writers may be refused, but no two that get in may write the same number. */
    public static class Rivals {
        private final PageManager<int[]> pages = new PageManager<>(3, () -> new int[2]);
        private final AtomicIntegerArray timesWritten = new AtomicIntegerArray(8);

        public boolean tryStep() {
            int value = attempt();
            return value == 0 || timesWritten.incrementAndGet(value) == 1;
        }

        int attempt() {
            Optional<WriteContext<int[]>> opened = pages.tryWrite();
            if (opened.isEmpty()) return 0;
            try (WriteContext<int[]> step = opened.get()) {
                step.commit();
                return advance(step.current(), step.next());
            }
        }
    }

    /** Broken: a reader finds the newest page and locks it in two steps, and the writer can take it in between. */
    public static class FindsThenLocks {
        private final int[][] pages = new int[3][2];
        private final AtomicIntegerArray readers = new AtomicIntegerArray(3);
        private final AtomicInteger newest = new AtomicInteger();

        public int step() {
            int current = newest.get();
            int next = (current + 1) % 3;
            if (readers.get(next) != 0) next = (next + 1) % 3;
            int value = advance(pages[current], pages[next]);
            newest.set(next);
            return value;
        }

        public int look() {
            int page = newest.get();
            readers.incrementAndGet(page);
            int value = valueOf(pages[page]);
            readers.decrementAndGet(page);
            return value;
        }
    }

    /** Broken: a writer checks for a rival and claims its turn in two steps, so two can get in. */
    public static class ChecksThenClaims extends Rivals {
        private final FindsThenLocks pages = new FindsThenLocks();
        private final AtomicBoolean writing = new AtomicBoolean();

        @Override
        int attempt() {
            if (writing.get()) return 0;
            writing.set(true);
            int value = pages.step();
            writing.set(false);
            return value;
        }
    }

    @Test
    void noInterleavingOfAWriterAndAReaderMixesAPageOrRefusesTheWriter() {
        Interleavings.check(Real.class, INVOCATIONS, ONE_READER);
    }

    @Test
    void aReaderWhoArrivesInTheMiddleOfACommitIsCounted() {
        Interleavings.check(Real.class, INVOCATIONS, "step", "look");
    }

    @Test
    void fourPagesAreAlwaysEnoughForTwoRacingReaders() {
        Interleavings.check(RealWithFourPages.class, INVOCATIONS, "step step step", "look", "look");
    }

    @Test
    void lincheckFindsTheWriterRefusedWithOnePageTooFew() {
        Interleavings.assertCaught(RealWithTwoPages.class, INVOCATIONS, ONE_READER);
    }

    @Test
    void rivalWritersNeverLoseAnUpdate() {
        Interleavings.check(Rivals.class, INVOCATIONS, TWO_WRITERS);
    }

    @Test
    void lincheckCatchesAReaderThatFindsAndLocksInTwoSteps() {
        Interleavings.assertCaught(FindsThenLocks.class, INVOCATIONS, ONE_READER);
    }

    @Test
    void lincheckCatchesAWriterThatChecksAndClaimsInTwoSteps() {
        Interleavings.assertCaught(ChecksThenClaims.class, INVOCATIONS, TWO_WRITERS);
    }
}
