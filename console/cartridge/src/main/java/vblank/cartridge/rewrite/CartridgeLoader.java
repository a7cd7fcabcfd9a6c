package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    private final Map<String, byte[]> classes;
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
