package vblank.host.analysis;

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
import vblank.machine.Machine;
import vblank.machine.model.Probe;

/** Collects what the lab shows of a cartridge: what it named, and the queues and page managers found in its fields. */
public final class Watches implements Probe {
    private static final int MOST_SEARCHED = 200;

    private final Machine machine;
    private boolean due = true;
    private Map<String, String> statuses = Map.of();

    public Watches(Machine machine) {
        this.machine = machine;
    }

    /** The status of each by name, as of the last pass. */
    public Map<String, String> statuses() {
        return statuses;
    }

    @Override
    public void refreshBegan(long refresh) {
        due = true;
    }

    /** Takes the statuses at most once a refresh. */
    @Override
    public void passEnded() {
        if (due) {
            due = false;
            Map<String, String> taken = new LinkedHashMap<>();
            find(machine.cartridge().orElseThrow()).forEach((name, subject) -> taken.put(name, status(subject)));
            statuses = Collections.unmodifiableMap(taken);
        }
    }

    private String status(Watchable subject) {
        return machine.aside(() -> String.valueOf(subject.status()), "(its status() failed or took too long)");
    }

    /** Searches the cartridge's own objects, nearest first. */
    private Map<String, Watchable> find(Object cartridge) {
        Map<String, Watchable> found = new LinkedHashMap<>(machine.watched());
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(found.values());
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
