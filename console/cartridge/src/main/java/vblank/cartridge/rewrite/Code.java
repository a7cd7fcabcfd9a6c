package vblank.cartridge.rewrite;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.api.Cartridge;
import vblank.api.OwnLoop;
import vblank.cartridge.profile.LineTable;
import vblank.cartridge.profile.Profiler;
import vblank.cartridge.profile.Tracer;
import vblank.cartridge.rewrite.Checker.Problem;
import vblank.cartridge.runtime.ProfileHooks;
import vblank.cartridge.runtime.TraceHooks;
import vblank.machine.model.Program;

/** A cartridge's classes, checked and rewritten once, and ready for any number of machines. */
public final class Code {
    final Map<String, byte[]> classes;
    final Map<String, byte[]> forJvm;
    private final String mainClass;
    private final boolean ownsLoop;
    private final boolean rewindable;

    /** The {@link Profiler} or {@link Tracer} that this form of the code reports to. */
    private @Nullable Object listener;

    private Code(
            Map<String, byte[]> classes,
            Map<String, byte[]> forJvm,
            String mainClass,
            boolean ownsLoop,
            boolean rewindable) {
        this.rewindable = rewindable;
        this.classes = classes;
        this.forJvm = forJvm;
        this.ownsLoop = ownsLoop;
        this.mainClass = mainClass;
    }

    /** Checks and rewrites class files, given by binary name ({@code game.Ball$Trail}). None of their code runs. */
    public static Code admit(Map<String, byte[]> classesByBinaryName, String mainClass) throws RefusedException {
        return admit(classesByBinaryName, mainClass, null);
    }

    /** With a table, the classes report to a {@link Profiler}, and the table is filled with their lines. */
    public static Code admit(Map<String, byte[]> classesByBinaryName, String mainClass, @Nullable LineTable table)
            throws RefusedException {
        Map<String, byte[]> forJvm = new TreeMap<>();
        Hierarchy hierarchy = rewrite(classesByBinaryName, table);
        forEach(hierarchy.classes(), node -> forJvm.put(node.name.replace('/', '.'), finishForJvm(node, hierarchy)));
        TrialLoad.check(forJvm, mainClass);
        boolean ownsLoop = is(OwnLoop.class, mainClass.replace('.', '/'), hierarchy);
        return new Code(Map.copyOf(classesByBinaryName), forJvm, mainClass, ownsLoop, false);
    }

    /** Takes back what an earlier {@link #admit} made of these very classes. Nothing is checked again. */
    public static Code admittedBefore(
            Map<String, byte[]> classes, String mainClass, Map<String, byte[]> rewritten, boolean ownsLoop) {
        return new Code(Map.copyOf(classes), rewritten, mainClass, ownsLoop, false);
    }

    /** The classes as the JVM gets them. Read only. */
    public Map<String, byte[]> rewritten() {
        return forJvm;
    }

    /** The checks and passes that every host needs. */
    private static Hierarchy rewrite(Map<String, byte[]> files, @Nullable LineTable table) throws RefusedException {
        List<ClassNode> nodes = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
            if (!file.getKey().equals("module-info")) {
                nodes.add(ClassFiles.read(file.getKey(), file.getValue()));
            }
        }
        Hierarchy hierarchy = new Hierarchy(nodes);
        Set<Problem> problems = new TreeSet<>(Problem.IN_SOURCE_ORDER);
        forEach(nodes, node -> Desugaring.apply(node, hierarchy));
        // Desugaring changed the members that the first hierarchy remembers.
        Hierarchy desugared = new Hierarchy(nodes);
        forEach(nodes, node -> problems.addAll(Checker.check(node, desugared)));
        if (!problems.isEmpty()) {
            throw new RefusedException(List.copyOf(problems));
        }
        Calls calls = new Calls(nodes, desugared);
        forEach(
                nodes,
                node -> node.methods.forEach(method -> rewrite(
                        method,
                        desugared,
                        calls,
                        slot -> table == null ? new PlainTab(slot) : new ProfiledTab(slot, table, node, method))));
        forEach(nodes, node -> Substitution.apply(node, desugared));
        return desugared;
    }

    private interface Pass {
        void apply(ClassNode node) throws RefusedException;
    }

    /** The passes take a class to be well formed, since the JVM verifies their result. One that is not trips them. */
    private static void forEach(Collection<ClassNode> nodes, Pass pass) throws RefusedException {
        for (ClassNode node : nodes) {
            try {
                pass.apply(node);
            } catch (RuntimeException | AssertionError e) {
                throw ClassFiles.damaged(node.name, e);
            }
        }
    }

    /** Metering comes first, so that it counts the cartridge's instructions and none of ours. */
    private static void rewrite(MethodNode method, Hierarchy hierarchy, Calls calls, IntFunction<Tab> tab) {
        if (method.instructions.size() > 0) {
            Metering.apply(method, hierarchy, calls, tab);
            Allocations.apply(method, hierarchy);
            Substitution.apply(method, hierarchy);
            Handlers.removeLocks(method);
        }
    }

    /** The passes that only a JVM needs. None changes what an instruction costs. */
    private static byte[] finishForJvm(ClassNode node, Hierarchy hierarchy) throws RefusedException {
        for (MethodNode method : node.methods) {
            HashTables.replaceDistinct(method);
            Overflows.apply(method, hierarchy);
        }
        return ClassFiles.write(node, HashTables::redirect);
    }

    /**
     * The binary names of the concrete classes that implement {@link Cartridge}, in alphabetical order. A class file
     * that cannot be read is passed over here, and refused by {@link #admit}.
     */
    public static List<String> cartridges(Map<String, byte[]> classes) {
        List<ClassNode> nodes = new ArrayList<>();
        classes.values().forEach(file -> ClassFiles.outline(file).ifPresent(nodes::add));
        Hierarchy hierarchy = new Hierarchy(nodes);
        return nodes.stream()
                .filter(node -> (node.access & Opcodes.ACC_ABSTRACT) == 0)
                .filter(node -> is(Cartridge.class, node.name, hierarchy))
                .map(node -> Type.getObjectType(node.name).getClassName())
                .sorted()
                .toList();
    }

    private static boolean is(Class<?> type, String internalName, Hierarchy hierarchy) {
        return hierarchy.lineage(internalName).stream()
                .flatMap(name -> Hierarchy.library(name).stream())
                .anyMatch(type::isAssignableFrom);
    }

    /** The same program, with static fields that a snapshot can put back; or this, if a method would grow too long. */
    public Code rewindable() {
        try {
            return rewindable
                    ? this
                    : new Code(classes, RepeatableInitialisers.apply(forJvm), mainClass, ownsLoop, true);
        } catch (RefusedException tooLong) {
            return this;
        }
    }

    /** The same program, rewritten to be profiled. It fills the table, and needs {@link #reportingTo} before it runs. */
    public Code profiled(LineTable table) throws RefusedException {
        Code code = admit(classes, mainClass, table);
        return rewindable ? code.rewindable() : code;
    }

    public Code reportingTo(Profiler profiler) {
        return reportingTo(profiler, Map.of());
    }

    Code reportingTo(Object hearer, Map<String, byte[]> changed) {
        Code code = new Code(classes, new TreeMap<>(forJvm), mainClass, ownsLoop, rewindable);
        code.forJvm.putAll(changed);
        code.listener = hearer;
        return code;
    }

    /** Whether the main class is an {@link OwnLoop}. */
    public boolean ownsLoop() {
        return ownsLoop;
    }

    /**
     * Defines the classes afresh, so that their static fields belong to one machine, and makes the cartridge. What its
     * initialiser or constructor throws is thrown as it is.
     */
    public Cartridge insert(Program.Socket socket) {
        try {
            CartridgeLoader loader = new CartridgeLoader(forJvm, socket, rewindable);
            connect(loader);
            Constructor<?> constructor = loader.loadClass(mainClass).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Cartridge) constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw Code.<RuntimeException>rethrow(unwrap(e));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("an admitted cartridge can be made", e);
        }
    }

    /** Wires one machine's copy of the hooks to the listener. */
    void connect(CartridgeLoader loader) {
        try {
            if (listener instanceof Profiler profiler) {
                profiler.watch(loader.get().meter());
                loader.loadClass(ProfileHooks.class.getName())
                        .getMethod("connect", Profiler.class)
                        .invoke(null, profiler);
            } else if (listener instanceof Tracer tracer) {
                loader.loadClass(TraceHooks.class.getName())
                        .getMethod("connect", Tracer.class)
                        .invoke(null, tracer);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Throwable unwrap(Throwable thrown) {
        boolean wraps = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = wraps ? thrown.getCause() : null;
        return cause == null ? thrown : unwrap(cause);
    }

    @SuppressWarnings("unchecked") // A constructor may throw a checked exception, and the machine reports any kind.
    private static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** The classes by binary name, rewritten afresh without the passes that only a JVM needs. */
    public Map<String, byte[]> classFiles() {
        Map<String, byte[]> files = new TreeMap<>();
        try {
            forEach(
                    rewrite(classes, null).classes(),
                    node -> files.put(node.name.replace('/', '.'), ClassFiles.write(node)));
            return files;
        } catch (RefusedException e) {
            throw new IllegalStateException("these classes have been admitted", e);
        }
    }

    Outline outline(String className) {
        return new Outline(Objects.requireNonNull(classes.get(className)));
    }

    /** Whether a stack frame is the cartridge's own code. */
    public boolean owns(StackTraceElement frame) {
        return classes.containsKey(frame.getClassName());
    }
}
