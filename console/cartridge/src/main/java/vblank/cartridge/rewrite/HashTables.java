package vblank.cartridge.rewrite;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.runtime.Hashes;
import vblank.cartridge.runtime.OrderedCollections;

/**
 * Gives each machine its own copy of the running JDK's hash tables, changed in one place.
 *
 * <p>Where many keys share a hash, the JDK keeps them in a tree ordered by identity hash, so the number of calls to
 * {@code equals}, and with it the cycle count, differs from run to run. The copy orders them by {@link Hashes#rank}.
 * In all else it is the same code, so it makes the same calls as the tables that released ROMs were timed on.
 */
final class HashTables {
    /** A later JDK's tables may call internals that a copy cannot reach. There the JDK's own are used. */
    private static final boolean COPYABLE = Runtime.version().feature() <= 25;

    private static final String JDK = "java/util/";
    private static final String COPY = Hashes.class.getPackageName().replace('.', '/') + "/";
    private static final Pattern TABLE = Pattern.compile("(Linked)?Hash(Map|Set)(\\$.*)?");
    private static final Pattern KEEPS_ORDER = Pattern.compile("filter|peek|limit|skip|takeWhile|dropWhile");
    private static final Pattern UNORDERED = Pattern.compile(
            "java/util/(stream/\\w+\\.(map|mapToObj|flatMap|mapMulti|of|generate|iterate)|(\\w*List|\\w*Deque|Queue|Arrays)\\.stream)");
    private static final Map<String, byte[]> RUNTIME_CLASSES = new ConcurrentHashMap<>();

    private HashTables() {}

    /** Has a class that is being written use the copies. */
    static ClassVisitor redirect(ClassVisitor writer) {
        return new ClassRemapper(writer, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return COPYABLE && isTable(name, JDK) ? COPY + name.substring(JDK.length()) : name;
            }
        });
    }

    /** A class of the runtime package, which is where the copies go, by its internal name. */
    static byte[] runtimeClass(String name) {
        if (isTable(name, COPY)) {
            return RUNTIME_CLASSES.computeIfAbsent(name, key -> copy(JDK + name.substring(COPY.length())));
        }
        return name.equals(COPY + OrderedCollections.class.getSimpleName())
                ? RUNTIME_CLASSES.computeIfAbsent(name, HashTables::copy)
                : Resources.bytes("/" + name + ".class");
    }

    private static boolean isTable(String name, String inPackage) {
        return name.startsWith(inPackage)
                && name.contains("Hash")
                && TABLE.matcher(name.substring(inPackage.length())).matches();
    }

    private static byte[] copy(String name) {
        ClassNode node = new ClassNode();
        new ClassReader(Resources.bytes("/" + name + ".class")).accept(node, 0);
        if (name.equals(JDK + "HashMap")) {
            // It inherits these two, and cannot see them from another package.
            node.visitField(Opcodes.ACC_TRANSIENT, "keySet", "Ljava/util/Set;", null, null);
            node.visitField(Opcodes.ACC_TRANSIENT, "values", "Ljava/util/Collection;", null, null);
        }
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.name.equals("identityHashCode")) {
                    method.instructions.set(call, Bytecode.call(Hashes.class, "rank"));
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        node.accept(redirect(writer));
        return writer.toByteArray();
    }

    /**
     * {@code distinct()} has a table inside the JDK, unless it knows its stream to be sorted or distinct already. So it
     * is replaced only where the calls before it show that it does not know that.
     */
    static void replaceDistinct(MethodNode method) {
        boolean usesTable = false;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.desc.endsWith(")Ljava/util/stream/Stream;")) {
                if (usesTable && call.name.equals("distinct") && call.owner.equals("java/util/stream/Stream")) {
                    method.instructions.set(call, Bytecode.call(OrderedCollections.class, "distinct"));
                }
                usesTable = KEEPS_ORDER.matcher(call.name).matches()
                        ? usesTable
                        : UNORDERED.matcher(call.owner + "." + call.name).matches();
            }
        }
    }
}
