package vblank.cartridge.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.Tracer;

/** What traced code calls: {@link #reach}, then {@code local} for each variable, then {@link #leave}. */
public final class TraceHooks {
    private static @Nullable Tracer tracer;

    /** Null unless the tracer has asked for the variables. */
    private static @Nullable Map<String, @Nullable Object> locals;

    private TraceHooks() {}

    public static void connect(Tracer connected) {
        tracer = connected;
    }

    public static void reach(boolean entering) {
        locals = Objects.requireNonNull(tracer).reached(entering) ? new LinkedHashMap<>() : null;
    }

    public static void local(@Nullable Object value, String name) {
        if (locals != null) {
            locals.put(name, value);
        }
    }

    public static void leave() {
        if (locals != null) {
            Objects.requireNonNull(tracer).locals(locals);
        }
    }
}
