package vblank.cartridge.rewrite;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the classes whose static fields belong to a cartridge that the JVM's own loader has loaded, as in a test. */
public final class HelperClasses {
    private static final Pattern NOT_THE_GAMES = Pattern.compile(
            "(\\[|(java|javax|jdk|sun|org/junit|net/jqwik|vblank/(api|kit))/|vblank/harness/TestConsole).*");

    private final ClassLoader loader;
    private final Map<String, ClassNode> nodes = new LinkedHashMap<>();

    public HelperClasses(Class<?> main) {
        loader = main.getClassLoader();
        follow(Type.getInternalName(main));
    }

    /** Those that have static fields. Reading the fields initialises them. */
    public List<Class<?>> withStatics() {
        List<Class<?>> classes = new ArrayList<>();
        for (ClassNode node : nodes.values()) {
            if (node.fields.stream()
                    .anyMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null)) {
                try {
                    classes.add(Class.forName(node.name.replace('/', '.'), false, loader));
                } catch (ClassNotFoundException e) {
                    throw new IllegalStateException("its class file has just been read", e);
                }
            }
        }
        return classes;
    }

    /** A class that may not be initialised ahead of time, because its initialiser reads another's changing static field. */
    public Optional<String> initialisedLate() {
        return nodes.keySet().stream()
                .filter(name -> readsChangingField(name, name, "<clinit>", new HashSet<>()))
                .map(name -> name.replace('/', '.'))
                .findFirst();
    }

    private void follow(String name) {
        if (nodes.containsKey(name) || NOT_THE_GAMES.matcher(name).matches()) {
            return;
        }
        ClassNode node = new ClassNode();
        try (InputStream file = loader.getResourceAsStream(name + ".class")) {
            new ClassReader(file).accept(node, ClassReader.SKIP_DEBUG);
        } catch (IOException | IllegalArgumentException notToBeRead) {
            return;
        }
        nodes.put(name, node);
        Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                .forEach(this::follow);
        node.methods.forEach(method -> method.instructions.forEach(instruction -> {
            if (instruction instanceof FieldInsnNode field) {
                follow(field.owner);
            }
            calls(instruction).forEach(call -> follow(call.getOwner()));
        }));
    }

    private boolean readsChangingField(String initialised, String type, String name, Set<String> seen) {
        ClassNode node = nodes.get(type);
        return node != null
                && seen.add(type + "." + name)
                && node.methods.stream()
                        .filter(method -> method.name.equals(name))
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .anyMatch(instruction -> (instruction instanceof FieldInsnNode read
                                        && !read.owner.equals(initialised)
                                        && changes(read))
                                || calls(instruction)
                                        .anyMatch(call -> readsChangingField(
                                                initialised, call.getOwner(), call.getName(), seen)));
    }

    private boolean changes(FieldInsnNode read) {
        ClassNode owner = nodes.get(read.owner);
        return read.getOpcode() == Opcodes.GETSTATIC
                && owner != null
                && owner.fields.stream()
                        .anyMatch(field -> field.name.equals(read.name) && (field.access & Opcodes.ACC_FINAL) == 0);
    }

    private static Stream<Handle> calls(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode site) {
            return Stream.of(site.bsmArgs).filter(Handle.class::isInstance).map(Handle.class::cast);
        }
        return instruction instanceof MethodInsnNode call
                ? Stream.of(new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, call.itf))
                : Stream.empty();
    }
}
