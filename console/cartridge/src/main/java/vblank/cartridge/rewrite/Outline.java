package vblank.cartridge.rewrite;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** One class file without its line numbers, to compare with another build of the same class. */
public final class Outline {
    final ClassNode node = new ClassNode();

    public Outline(byte[] file) {
        new ClassReader(file).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }

    /** Whether code in other files compiles against both alike, but for the values of constants. */
    public boolean looksLike(Outline other) {
        return header().equals(other.header()) && members(false).equals(other.members(false));
    }

    /** The names of the constants whose values differ. javac copies those values into the code that uses them. */
    public Set<String> changedConstants(Outline other) {
        Map<String, Object> theirs = new HashMap<>();
        other.node.fields.forEach(field -> theirs.put(field.name, field.value));
        Set<String> changed = new TreeSet<>();
        node.fields.stream()
                .filter(field -> !Objects.equals(field.value, theirs.get(field.name)))
                .forEach(field -> changed.add(field.name));
        return changed;
    }

    List<Object> header() {
        return Arrays.asList(
                node.access,
                node.superName,
                node.interfaces,
                node.signature,
                node.permittedSubclasses,
                node.innerClasses.stream()
                        .filter(inner -> inner.name.equals(node.name))
                        .map(inner -> inner.access)
                        .toList());
    }

    /** What each field and method is, by its name and descriptor. */
    Map<String, List<Object>> members(boolean withPrivate) {
        Map<String, List<Object>> members = new TreeMap<>();
        // A private field still counts, since it hides an inherited one.
        node.fields.forEach(
                field -> members.put(field.name + " " + field.desc, Arrays.asList(field.access, field.signature)));
        node.methods.stream()
                .filter(method -> withPrivate || (method.access & Opcodes.ACC_PRIVATE) == 0)
                .forEach(method -> members.put(
                        method.name + method.desc, Arrays.asList(method.access, method.signature, method.exceptions)));
        return members;
    }

    /** A method's code alone, so that changes elsewhere in its class do not show in it. */
    static ByteBuffer code(MethodNode method) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, 0, "Method", null, "java/lang/Object", null);
        method.accept(writer);
        return ByteBuffer.wrap(writer.toByteArray());
    }
}
