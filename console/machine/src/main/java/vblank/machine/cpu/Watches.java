package vblank.machine.cpu;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vblank.api.Watchable;

/** Collects what the lab shows of a cartridge: what it named, and the queues and page managers found in its fields. */
public final class Watches {
    private static final int MOST_NAMED = 64;
    private static final int MOST_SEARCHED = 200;

    private final Timeline timeline;
    private final Map<String, Watchable> named = new LinkedHashMap<>();
    private boolean collecting;
    private long collectedIn = -1;
    private Map<String, String> statuses = Map.of();

    Watches(Timeline timeline) {
        this.timeline = timeline;
    }

    public void collect(boolean on) {
        collecting = on;
    }

    public Map<String, String> statuses() {
        return statuses;
    }

    void add(String name, Watchable subject) {
        named.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(subject, "subject"));
        if (named.size() > MOST_NAMED) {
            throw new CartridgeFault("watch takes " + MOST_NAMED + " names at most: use a name again to replace it");
        }
    }

    void clear() {
        named.clear();
    }

    /** Takes the statuses, between two passes and at most once a refresh. */
    void betweenPasses(Object cartridge) {
        if (collecting && collectedIn != timeline.refresh()) {
            collectedIn = timeline.refresh();
            Map<String, String> taken = new LinkedHashMap<>();
            find(cartridge).forEach((name, subject) -> taken.put(name, status(subject)));
            statuses = Collections.unmodifiableMap(taken);
        }
    }

    private String status(Watchable subject) {
        return timeline.aside(() -> String.valueOf(subject.status()), "(its status() failed or took too long)");
    }

    /** Searches the cartridge's own objects, nearest first. */
    private Map<String, Watchable> find(Object cartridge) {
        Map<String, Watchable> found = new LinkedHashMap<>(named);
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(named.values());
        Deque<Object> owners = new ArrayDeque<>();
        owners.add(cartridge);
        ClassLoader own = cartridge.getClass().getClassLoader();
        while (!owners.isEmpty() && seen.size() < MOST_SEARCHED) {
            Object owner = owners.remove();
            for (Field field : owner.getClass().getDeclaredFields()) {
                Object value = read(field, owner);
                if (value == null || !seen.add(value)) {
                    continue;
                }
                if (value instanceof Watchable subject) {
                    found.putIfAbsent(field.getName(), subject);
                } else if (Objects.equals(value.getClass().getClassLoader(), own)) {
                    owners.add(value);
                }
            }
        }
        return found;
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.getType().isPrimitive() || !field.trySetAccessible() ? null : field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }
}
