package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.runtime.Hooks;
import vblank.machine.model.Program;

/** Defines one machine's copy of a cartridge and of the runtime package, which asks it for the socket. */
final class CartridgeLoader extends ClassLoader implements Supplier<Program.Socket> {
    private static final String RUNTIME = Hooks.class.getPackageName() + ".";

    /** Whether the classes have been through {@link RepeatableInitialisers}. */
    final boolean rewindable;

    /** The cartridge's classes that have been loaded so far. */
    final List<Class<?>> defined = new ArrayList<>();

    private Map<String, byte[]> classes;
    private final Program.@Nullable Socket socket;

    /** Without a socket, the classes can be verified but not run. */
    CartridgeLoader(Map<String, byte[]> classes, Program.@Nullable Socket socket, boolean rewindable) {
        super("cartridge", CartridgeLoader.class.getClassLoader());
        this.classes = classes;
        this.socket = socket;
        this.rewindable = rewindable;
        // Assertions cost cycles, so the JVM's -ea and -da must not decide whether they run.
        clearAssertionStatus();
        setDefaultAssertionStatus(true);
    }

    @Override
    public Program.Socket get() {
        return Objects.requireNonNull(socket);
    }

    /** Has the loaded classes that differ replaced, and if that works, takes the rest from the new files too. */
    synchronized boolean redefine(Map<String, byte[]> next, Predicate<Map<Class<?>, byte[]>> replace) {
        Map<Class<?>, byte[]> changed = new HashMap<>();
        for (Class<?> type : defined) {
            byte[] file = next.get(type.getName());
            if (file == null) {
                return false;
            } else if (!Arrays.equals(file, classes.get(type.getName()))) {
                changed.put(type, file);
            }
        }
        boolean replaced = replace.test(changed);
        if (replaced) {
            classes = next;
        }
        return replaced;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] file = name.startsWith(RUNTIME) ? HashTables.runtimeClass(name.replace('.', '/')) : classes.get(name);
        if (file == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = defineClass(name, file, 0, file.length);
        if (!name.startsWith(RUNTIME)) {
            defined.add(type);
        }
        return type;
    }
}
