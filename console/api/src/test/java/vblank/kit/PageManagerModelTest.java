package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Plays random sequences against a model that is just a list of pages from oldest to newest. */
class PageManagerModelTest {
    enum Move {
        OPEN_READ,
        CLOSE_FIRST_READ,
        CLOSE_LAST_READ,
        OPEN_WRITE,
        COMMIT,
        ABANDON
    }

    private record Reader(ReadContext<long[]> context, int page, long value) {}

    private static final class Pair {
        final PageManager<long[]> real;
        final List<Integer> byAge = new ArrayList<>();
        final Deque<Reader> readers = new ArrayDeque<>();
        WriteContext<long[]> writer;
        long commits;

        Pair(int pages) {
            real = new PageManager<>(pages, () -> new long[1]);
            for (int page = 1; page <= pages; page++) byAge.add(page % pages);
        }

        int newest() {
            return byAge.get(byAge.size() - 1);
        }

        long readersOf(int page) {
            return readers.stream().filter(reader -> reader.page() == page).count();
        }

        void play(Move move) {
            switch (move) {
                case OPEN_READ -> readers.add(new Reader(real.read(), newest(), commits));
                case CLOSE_FIRST_READ -> close(readers.pollFirst());
                case CLOSE_LAST_READ -> close(readers.pollLast());
                case OPEN_WRITE -> openWrite();
                case COMMIT, ABANDON -> closeWrite(move == Move.COMMIT);
            }
        }

        void close(Reader reader) {
            if (reader != null) reader.context().close();
        }

        void openWrite() {
            Optional<Integer> expected = byAge.stream()
                    .filter(page -> writer == null && page != newest() && readersOf(page) == 0)
                    .findFirst();
            Optional<WriteContext<long[]>> opened = real.tryWrite();
            assertEquals(expected, opened.map(WriteContext::index));
            if (writer == null && readers.size() + 2 <= byAge.size()) assertTrue(opened.isPresent());
            opened.ifPresent(context -> {
                writer = context;
                assertEquals(commits, context.current()[0]);
                context.next()[0] = commits + 1;
            });
        }

        void closeWrite(boolean commit) {
            if (writer == null) openWrite();
            if (writer == null) return;
            if (commit) {
                byAge.add(byAge.remove(byAge.indexOf(writer.index())));
                commits++;
                writer.commit();
            }
            writer.close();
            writer = null;
        }

        void check() {
            assertEquals(commits, real.commits());
            assertEquals(newest(), real.newest());
            for (Reader reader : readers) {
                assertEquals(reader.page(), reader.context().index());
                assertEquals(reader.value(), reader.context().page()[0]);
                assertEquals(commits - reader.value(), real.age(reader.page()));
            }
            for (int page : byAge) {
                assertEquals(readersOf(page) + (writer != null && page == newest() ? 1 : 0), real.readLocks(page));
                assertEquals(writer != null && writer.index() == page, real.writeLocked(page));
            }
        }
    }

    @Property(seed = "4", tries = 300)
    void anySequenceOfContextsMatchesTheModel(
            @ForAll @IntRange(min = 2, max = 5) int pages, @ForAll @Size(max = 120) List<Move> moves) {
        Pair pair = new Pair(pages);
        for (Move move : moves) {
            pair.play(move);
            pair.check();
        }
    }
}
