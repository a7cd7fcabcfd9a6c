package vblank.kit;

import java.util.concurrent.atomic.AtomicLong;

/** One of a {@link PageManager}'s pages, with its age and locks. */
final class Page<T> {
    final int index;
    final T content;

    /** The number of the commit that filled this page. Written by the writer, read by anyone. */
    final AtomicLong version;

    /**
     * Readers subtract one as they leave. Their arrivals are counted by the manager while this is the newest page, and
     * added here by the commit that replaces it. On any other page, this is therefore the number of read locks.
     */
    final AtomicLong readers = new AtomicLong();

    Page(int index, T content, long version) {
        this.index = index;
        this.content = content;
        this.version = new AtomicLong(version);
    }
}
