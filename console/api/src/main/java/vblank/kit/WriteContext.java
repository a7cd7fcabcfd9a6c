package vblank.kit;

/**
 * One step of paged state: read {@link #current}, fill {@link #next}, then {@link #commit}. Closing without a commit,
 * as after an exception, publishes nothing. One thread at a time may use a context.
 *
 * <pre>{@code
 * try (WriteContext<int[]> step = counter.write()) {
 *     step.next()[0] = step.current()[0] + 1;
 *     step.commit();
 * }
 * }</pre>
 *
 * @param <T> what a page holds
 */
public final class WriteContext<T> implements AutoCloseable {
    private final PageManager<T> manager;
    private final Page<T> current;
    private final Page<T> next;
    private boolean committed;
    private boolean closed;

    WriteContext(PageManager<T> manager, Page<T> current, Page<T> next) {
        this.manager = manager;
        this.current = current;
        this.next = next;
    }

    /** The newest committed page. Readers may share it: do not change it. */
    public T current() {
        requireOpen();
        return current.content;
    }

    /** The page to fill. It holds stale values from an earlier step, so write all of it. */
    public T next() {
        requireOpen();
        return next.content;
    }

    /** The index of {@link #next} in its manager. */
    public int index() {
        requireOpen();
        return next.index;
    }

    /** Marks {@link #next} to become the newest page when this context closes. */
    public void commit() {
        requireOpen();
        committed = true;
    }

    /** Unlocks both pages. Every other method then throws {@link IllegalStateException}; closing again does nothing. */
    @Override
    public void close() {
        if (closed) return;
        closed = true;
        if (committed) manager.publish(current, next);
        manager.endWrite();
    }

    private void requireOpen() {
        if (closed) throw new IllegalStateException("This write context is closed: open another with write()");
    }
}
