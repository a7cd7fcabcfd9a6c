package vblank.kit;

/**
 * A lock on the page that was newest when {@link PageManager#read} was called. The page does not change until the
 * context is closed, however many commits follow. One thread at a time may use a context.
 *
 * <pre>{@code
 * try (ReadContext<Battle> view = battle.read()) {
 *     drawUnits(screen, view.page());
 * }
 * }</pre>
 *
 * @param <T> what a page holds
 */
public final class ReadContext<T> implements AutoCloseable {
    private final PageManager<T> manager;
    private final Page<T> page;
    private boolean closed;

    ReadContext(PageManager<T> manager, Page<T> page) {
        this.manager = manager;
        this.page = page;
    }

    /** The locked page. Others may share it: do not change it, or keep it after closing. */
    public T page() {
        requireOpen();
        return page.content;
    }

    /** The page's index in its manager. */
    public int index() {
        requireOpen();
        return page.index;
    }

    /** The number of the commit that filled the page: 0 for the blank one, then 1, 2 and so on. */
    public long version() {
        requireOpen();
        return page.version.get();
    }

    /** How many commits there have been since this page's own. */
    public long age() {
        return manager.age(index());
    }

    /** Unlocks the page. Every other method then throws {@link IllegalStateException}; closing again does nothing. */
    @Override
    public void close() {
        if (closed) return;
        closed = true;
        page.readers.decrementAndGet();
    }

    private void requireOpen() {
        if (closed) throw new IllegalStateException("This read context is closed: open another with read()");
    }
}
