package vblank.cartridge.rewrite;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.runtime.Hooks;
import vblank.machine.model.Program;

/** Defines one machine's copy of a cartridge and of the runtime package, which asks it for the socket. */
final class CartridgeLoader extends ClassLoader implements Supplier<Program.Socket> {
    private static final String RUNTIME = Hooks.class.getPackageName() + ".";

    private final Map<String, byte[]> classes;
    private final Program.@Nullable Socket socket;

    /** Without a socket, the classes can be verified but not run. */
    CartridgeLoader(Map<String, byte[]> classes, Program.@Nullable Socket socket) {
        super("cartridge", CartridgeLoader.class.getClassLoader());
        this.classes = classes;
        this.socket = socket;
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
        return file == null ? super.loadClass(name, resolve) : defineClass(name, file, 0, file.length);
    }
}
