package vblank.host.timeline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;

/** All that can be reached from some objects and from the static fields of some classes, at one moment. */
public final class Snapshot {
    /** More objects take so long to copy that a game would stutter. */
    private static final int MOST_OBJECTS = 50_000;

    private static final long MOST_BYTES = 12 << 20;

    /** There can be no snapshot. The message says why. */
    public static final class Impossible extends Exception {
        Impossible(String why) {
            super(why);
        }
    }

    final List<ObjectCopy> copies;
    private final int classCount;

    /** Copies it all. Nothing else may be running any of it. */
    public static Snapshot of(List<Object> roots, List<Class<?>> classes) throws Impossible {
        return new Snapshot(roots, classes, new IdentityHashMap<>(), new IdentityHashMap<>());
    }

    /** Shares the copies that are still current with the last snapshot, and fills in its own for the next. */
    Snapshot(
            List<Object> roots,
            List<Class<?>> classes,
            IdentityHashMap<Object, ObjectCopy> last,
            IdentityHashMap<Object, ObjectCopy> own)
            throws Impossible {
        classCount = classes.size();
        Deque<Object> waiting = new ArrayDeque<>(roots);
        waiting.addAll(classes);
        Consumer<Object> follow = waiting::push;
        long bytes = 0;
        try {
            for (Object next = waiting.poll(); next != null; next = waiting.poll()) {
                if (own.containsKey(next)) {
                    continue;
                }
                bytes += next.getClass().isArray() ? ObjectCopy.arrayBytes(next) : 0;
                if (own.size() == MOST_OBJECTS || bytes > MOST_BYTES) {
                    throw new Impossible("the cartridge holds too much");
                }
                ObjectCopy copy = last.get(next);
                if (copy == null || !copy.isCurrent()) {
                    copy = new ObjectCopy(next);
                }
                own.put(next, copy);
                copy.forEachReference(follow);
            }
        } catch (IllegalAccessException closed) {
            throw new Impossible(
                    "this JVM needs --add-opens for a package of the JDK that is in use (" + closed.getMessage() + ")");
        }
        copies = List.copyOf(own.values());
    }

    /**
     * Writes it all back, in place.
     *
     * @param classes those that it was taken with, and then any that have been loaded since
     */
    public void restore(List<Class<?>> classes) {
        try {
            for (ObjectCopy copy : copies) {
                copy.restore();
            }
            for (Class<?> later : classes.subList(classCount, classes.size())) {
                ObjectCopy.clearStatics(later);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("a field that could be read cannot be written", e);
        }
    }
}
