package vblank.cartridge.rewrite;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Reads and writes class files, and turns whatever is wrong with one into a refusal. */
final class ClassFiles {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int HEADER_BYTES = 8;
    private static final int MAJOR_OF_JAVA_0 = 44;
    private static final List<String> RESERVED =
            List.of("java.", "vblank.api.", "vblank.kit.", "vblank.machine.", "vblank.cartridge.runtime.");

    private ClassFiles() {}

    static ClassNode read(String name, byte[] file) throws RefusedException {
        checkHeader(name, file);
        ClassNode node = new ClassNode();
        try {
            new ClassReader(file).accept(node, ClassReader.EXPAND_FRAMES);
            node.methods.forEach(ClassFiles::countLocals);
        } catch (RuntimeException | AssertionError | OutOfMemoryError | StackOverflowError e) {
            // ASM trusts its input: a damaged length becomes a huge array, and a constant may contain itself.
            throw damaged(name, e);
        }
        if (!name.replace('.', '/').equals(node.name) || name.contains("/") || node.superName == null) {
            throw new RefusedException(
                    "The class file of " + name + " holds another class; build the cartridge again.");
        }
        if (isReserved(name)) {
            throw new RefusedException(sourceFile(node) + ": " + name + " is in a package that belongs to Java or"
                    + " the console; use a package of your own instead");
        }
        return node;
    }

    /** In order of their names. */
    static List<ClassNode> readAll(Map<String, byte[]> files) throws RefusedException {
        List<ClassNode> nodes = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
            nodes.add(read(file.getKey(), file.getValue()));
        }
        return nodes;
    }

    static boolean isReserved(String binaryName) {
        return RESERVED.stream().anyMatch(binaryName::startsWith);
    }

    /** A class's name, modifiers and supertypes alone, if they can be read. */
    static Optional<ClassNode> outline(byte[] file) {
        try {
            ClassReader reader = new ClassReader(file);
            ClassNode node = new ClassNode();
            node.access = reader.getAccess();
            node.name = Objects.requireNonNull(reader.getClassName());
            node.superName = Objects.requireNonNull(reader.getSuperName());
            node.interfaces = List.of(reader.getInterfaces());
            return Optional.of(node);
        } catch (RuntimeException | OutOfMemoryError e) {
            return Optional.empty();
        }
    }

    /** The major version: 61 for Java 17. */
    static int version(String name, byte[] file) throws RefusedException {
        ByteBuffer header = ByteBuffer.wrap(file);
        if (file.length < HEADER_BYTES || header.getInt() != MAGIC) {
            throw new RefusedException(name + " is not a class file; build the cartridge again.");
        }
        return header.getChar(6);
    }

    private static void checkHeader(String name, byte[] file) throws RefusedException {
        int major = version(name, file);
        if (major < Opcodes.V1_8 || major > Opcodes.V17) {
            throw new RefusedException(name + " was compiled for Java " + (major - MAJOR_OF_JAVA_0)
                    + ", and the console runs Java 8 to 17; compile it with --release 17.");
        }
    }

    /** The meter's variables come after the method's own, so a false count would let the method change them. */
    private static void countLocals(MethodNode method) {
        int count = Math.max(method.maxLocals, Type.getArgumentsAndReturnSizes(method.desc) >> 2);
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof VarInsnNode variable) {
                count = Math.max(count, variable.var + 2);
            } else if (instruction instanceof IincInsnNode increment) {
                count = Math.max(count, increment.var + 1);
            }
        }
        method.maxLocals = count;
    }

    static byte[] write(ClassNode node) throws RefusedException {
        return write(node, writer -> writer);
    }

    /** Writes a class through a visitor that may change it on the way. */
    static byte[] write(ClassNode node, UnaryOperator<ClassVisitor> filter) throws RefusedException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(filter.apply(writer));
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException e) {
            throw new RefusedException(
                    sourceFile(node) + ": the method " + e.getMethodName()
                            + " is too long to meter; use several shorter methods instead",
                    e);
        }
    }

    static String sourceFile(ClassNode node) {
        return node.sourceFile != null ? node.sourceFile : node.name + ".class";
    }

    /** A method as an author would say it: {@code Ball.move}, or {@code new Ball}. */
    static String methodName(String className, String method) {
        String type = className.substring(className.lastIndexOf('/') + 1).replace('$', '.');
        return switch (method) {
            case "<init>" -> "new " + type;
            case "<clinit>" -> "the static fields of " + type;
            default -> method.startsWith("lambda$") ? "a lambda in " + type : type + "." + method;
        };
    }

    static RefusedException damaged(String name, Throwable cause) {
        // As a pattern, the prefix also matches its spelling with slashes.
        String detail = cause instanceof LinkageError
                ? " ("
                        + String.valueOf(cause.getMessage())
                                .lines()
                                .findFirst()
                                .orElse("")
                                .replaceAll(TrialLoad.PREFIX, "")
                        + ")"
                : "";
        return new RefusedException(
                "The class " + name.replace('/', '.') + " is damaged" + detail + "; build the cartridge again.", cause);
    }
}
