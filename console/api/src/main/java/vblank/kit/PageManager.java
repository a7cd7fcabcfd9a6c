package vblank.kit;

import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Watchable;

/**
 * State kept in several pages, so that readers see a finished page for as long as they like while a writer fills
 * another. Nothing waits and nothing is copied, on one thread or between many.
 *
 * <pre>{@code
 * PageManager<Ship> ship = new PageManager<>(3, Ship::new);
 *
 * try (WriteContext<Ship> step = ship.write()) {
 *     step.next().x = step.current().x + step.current().speed;
 *     step.next().speed = step.current().speed;
 *     step.commit();
 * }
 * try (ReadContext<Ship> view = ship.read()) {
 *     screen.pixel(view.page().x, 60, Palette.WHITE);
 * }
 * }</pre>
 *
 * <p>With two more pages than there are open read contexts, a lone writer always gets a page. All that a writer did
 * before closing its context is visible to whoever then locks that page.
 *
 * @param <T> what a page holds
 */
public final class PageManager<T> implements Watchable {
    /** The most pages that one manager holds. */
    public static final int MAX_PAGES = 64;

    private static final long ARRIVAL = MAX_PAGES;
    private static final long INDEX_MASK = ARRIVAL - 1;
    private static final int NOBODY = -1;
    private static final int CHOOSING = -2;

    private final Page<T>[] pages;

    /**
     * The newest page's index, plus one {@code ARRIVAL} for each reader that has come to it. They share a word so that
     * a reader finds the page and locks it in one step: it never retries, nor locks a page that it will not use.
     */
    private final AtomicLong newest = new AtomicLong();

    /** The page being written, {@code CHOOSING} or {@code NOBODY}. Whoever takes it from {@code NOBODY} is the writer. */
    private final AtomicInteger writing = new AtomicInteger(NOBODY);

    /**
     * Makes from 2 to {@link #MAX_PAGES} pages by calling {@code blank} once for each. Page 0 starts as the newest, and
     * page 1 as the oldest.
     */
    @SuppressWarnings("unchecked") // The array is private, and holds only pages of T.
    public PageManager(int pages, Supplier<T> blank) {
        this.pages = (Page<T>[]) new Page<?>[Require.between("The number of pages", pages, 2, MAX_PAGES)];
        for (int index = 0; index < pages; index++) {
            T content = Objects.requireNonNull(blank.get(), "The supplier of pages gave null");
            for (int earlier = 0; earlier < index; earlier++) {
                if (this.pages[earlier].content == content) {
                    throw new IllegalArgumentException(
                            "The supplier of pages gave the same object twice; make a new one on each call");
                }
            }
            this.pages[index] = new Page<>(index, content, index == 0 ? 0 : index - pages);
        }
    }

    /** Locks the newest committed page until the context is closed. Always succeeds. */
    public ReadContext<T> read() {
        return new ReadContext<>(this, pageIn(newest.getAndAdd(ARRIVAL)));
    }

    /**
     * Locks the newest page for reading and the oldest unlocked page for writing.
     *
     * @throws IllegalStateException saying what is held, if another write context is open or no page is free
     */
    public WriteContext<T> write() {
        Page<T> next = claim();
        if (next == null) throw refusal();
        return new WriteContext<>(this, pageIn(newest.get()), next);
    }

    /** Like {@link #write}, but empty where that would throw. */
    public Optional<WriteContext<T>> tryWrite() {
        Page<T> next = claim();
        return next == null ? Optional.empty() : Optional.of(new WriteContext<>(this, pageIn(newest.get()), next));
    }

    /** The number of pages. */
    public int pages() {
        return pages.length;
    }

    /** The index of the page that {@link #read} would lock now. */
    public int newest() {
        return pageIn(newest.get()).index;
    }

    /** How many commits there have been, counting one that another thread is just completing. */
    public long commits() {
        long commits = 0;
        for (Page<T> page : pages) commits = Math.max(commits, page.version.get());
        return commits;
    }

    /** How many commits a page is behind the newest. Blank pages count as written in turn before the start. */
    public long age(int page) {
        return Math.max(0, commits() - page(page).version.get());
    }

    /**
     * The locks on a page for reading, a write context's lock on its current page included. For display: while another
     * thread commits, the count may be briefly too low.
     */
    public int readLocks(int page) {
        long word = newest.get();
        long locks = page(page).readers.get();
        if (pageIn(word).index == page) locks += word / ARRIVAL + (writing.get() >= 0 ? 1 : 0);
        return (int) Math.max(0, locks);
    }

    /** Whether an open write context has this page as its next. */
    public boolean writeLocked(int page) {
        return writing.get() == page(page).index;
    }

    /** A line for each page, such as {@code page 2: age 14, 1 reading}. */
    @Override
    public String status() {
        StringJoiner lines = new StringJoiner("\n");
        for (int page = 0; page < pages(); page++) {
            int readers = readLocks(page);
            String locks = writeLocked(page) ? "being written" : readers > 0 ? readers + " reading" : "unlocked";
            lines.add("page " + page + ": " + (page == newest() ? "newest" : "age " + age(page)) + ", " + locks);
        }
        return lines.toString();
    }

    /** Makes {@code next} the newest page. Only the writer calls this. */
    void publish(Page<T> current, Page<T> next) {
        next.version.setRelease(current.version.getPlain() + 1);
        long arrivals = newest.getAndSet(next.index) / ARRIVAL;
        if (arrivals != 0) current.readers.addAndGet(arrivals);
    }

    /** Lets the next writer in; the release hands it all that this one did. */
    void endWrite() {
        writing.setRelease(NOBODY);
    }

    private @Nullable Page<T> claim() {
        if (!writing.compareAndSet(NOBODY, CHOOSING)) return null;
        Page<T> next = oldestUnlocked();
        writing.setRelease(next == null ? NOBODY : next.index);
        return next;
    }

    /**
     * Readers arrive only at the newest page, so while we look the other pages can only lose locks. If all seem locked,
     * they all were when we began, each by a reader of its own; and one that seems free stays free.
     */
    private @Nullable Page<T> oldestUnlocked() {
        Page<T> current = pageIn(newest.get());
        Page<T> oldest = null;
        for (Page<T> page : pages) {
            boolean older = oldest == null || page.version.getPlain() < oldest.version.getPlain();
            if (page != current && older && page.readers.get() == 0) oldest = page;
        }
        return oldest;
    }

    private IllegalStateException refusal() {
        String cause = writing.get() == NOBODY
                ? "No page is free for writing: close a read context, or make two more pages than there are readers"
                : "A write context is already open: close it before opening another";
        return new IllegalStateException(cause + " (" + status().replace("\n", "; ") + ")");
    }

    private Page<T> pageIn(long word) {
        return pages[(int) (word & INDEX_MASK)];
    }

    private Page<T> page(int index) {
        return pages[Require.between("A page index", index, 0, pages.length - 1)];
    }
}
