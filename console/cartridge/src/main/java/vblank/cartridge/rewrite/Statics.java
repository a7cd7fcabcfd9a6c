package vblank.cartridge.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vblank.api.Cartridge;
import vblank.cartridge.runtime.Hooks;

/** The classes whose static fields belong to one running cartridge: its own, and its copy of the runtime's. */
public final class Statics {
    /** The runtime's classes that remember something. The JVM initialises them, so they are loaded before a snapshot. */
    static final List<String> RUNTIME_STATE = List.of("Hooks", "Heap", "Hashes", "PrintLimit");

    private final CartridgeLoader loader;

    private Statics(CartridgeLoader loader) {
        this.loader = loader;
    }

    /** Empty unless the cartridge came from {@code Rom.rewindable}, whose classes can be read without running them. */
    public static Optional<Statics> of(Cartridge cartridge) {
        return cartridge.getClass().getClassLoader() instanceof CartridgeLoader loader && loader.rewindable
                ? Optional.of(new Statics(loader))
                : Optional.empty();
    }

    /** The cartridge's own classes, in the order in which they have been loaded. */
    public List<Class<?>> own() {
        return List.copyOf(loader.defined);
    }

    /** The runtime's classes, and then {@link #own}. */
    public List<Class<?>> classes() {
        return Stream.concat(RUNTIME_STATE.stream().map(this::runtime), own().stream())
                .toList();
    }

    /** Says how much of the heap is the console's snapshots, so that it does not count against the cartridge. */
    public void doNotCount(long bytes) {
        try {
            runtime("Heap").getMethod("doNotCount", long.class).invoke(null, bytes);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Class<?> runtime(String name) {
        try {
            return loader.loadClass(Hooks.class.getPackageName() + "." + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
