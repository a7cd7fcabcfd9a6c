package vblank.cartridge.rewrite;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import vblank.cartridge.backport.NewerMethods;
import vblank.cartridge.backport.NewerStatics;

/**
 * Turns a class file for any version of Java into one that a ROM may hold, which is for Java 8 to 17. A newer class has
 * its switches spelt out and its calls sent to the backport package. An older one, from a library, is given frames.
 */
final class Lowering {
    private static final Map<String, String> OLDER_TYPES = Map.of(
            "java/util/SequencedCollection", "java/util/Collection",
            "java/util/SequencedSet", "java/util/Set",
            "java/util/SequencedMap", "java/util/Map",
            "java/lang/MatchException", "vblank/cartridge/backport/MatchException");

    private final Function<String, byte @Nullable []> classFiles;
    private final Map<String, ClassNode> read = new HashMap<>();

    /** Takes the way to the class files of the game and its libraries, by binary name. */
    Lowering(Function<String, byte @Nullable []> classFiles) {
        this.classFiles = classFiles;
    }

    /** The very same bytes, if they will do. */
    byte[] apply(String name, byte[] file) throws RefusedException {
        int version = ClassFiles.version(name, file);
        try {
            return version > Opcodes.V17 ? lower(parse(file)) : version < Opcodes.V1_8 ? raise(parse(file)) : file;
        } catch (RuntimeException | AssertionError | OutOfMemoryError | StackOverflowError e) {
            throw ClassFiles.damaged(name, e);
        }
    }

    private static ClassNode parse(byte[] file) {
        ClassNode node = new ClassNode();
        new ClassReader(file).accept(node, ClassReader.EXPAND_FRAMES);
        return node;
    }

    private byte[] lower(ClassNode newer) throws RefusedException {
        refuseWhatWouldChange(newer);
        ClassNode node = new ClassNode();
        newer.accept(new ClassRemapper(node, new SimpleRemapper(Opcodes.ASM9, OLDER_TYPES)));
        node.version = Opcodes.V17;
        node.innerClasses.removeIf(inner -> inner.name.equals("java/lang/Enum$EnumDesc"));
        PatternSwitches.spellOut(node);
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call) {
                    lowerCall(method, call);
                } else if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getOwner().equals(Bytecode.LAMBDAS)) {
                    lowerReference(site);
                }
            }
        }
        return ClassFiles.write(node);
    }

    /** Java 17 cannot tell a sequenced collection from another, and a backport would pass an override by. */
    private void refuseWhatWouldChange(ClassNode node) throws RefusedException {
        List<String> inherited = hierarchyOf(node.name).lineage(node.name).stream()
                .flatMap(type -> Hierarchy.newerMethods(type).stream())
                .toList();
        for (MethodNode method : node.methods) {
            if (inherited.contains(method.name + method.desc)) {
                throw new RefusedException(
                        ClassFiles.sourceFile(node) + ": " + ClassFiles.methodName(node.name, method.name)
                                + " overrides a method that Java 17 lacks; use another name instead");
            }
            for (AbstractInsnNode instruction : method.instructions) {
                Stream<Object> tested = instruction instanceof InvokeDynamicInsnNode site
                        ? Stream.of(site.bsmArgs)
                        : instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.INSTANCEOF
                                ? Stream.of(Type.getObjectType(type.desc))
                                : Stream.empty();
                if (tested.anyMatch(type -> type.toString().startsWith("Ljava/util/Sequenced"))) {
                    throw new RefusedException(ClassFiles.sourceFile(node) + ":" + Bytecode.line(instruction)
                            + ": Java 17 cannot test for a sequenced type; use List, Deque or SortedSet instead");
                }
            }
        }
    }

    private void lowerCall(MethodNode method, MethodInsnNode call) {
        backport(call.getOpcode() == Opcodes.INVOKESTATIC, call.owner, call.name, call.desc)
                .ifPresent(backport -> {
                    Type result = Type.getReturnType(call.desc);
                    if (!result.equals(Type.getReturnType(backport))) {
                        method.instructions.insert(call, new TypeInsnNode(Opcodes.CHECKCAST, result.getInternalName()));
                    }
                    method.instructions.set(call, Bytecode.call(backport));
                });
    }

    private void lowerReference(InvokeDynamicInsnNode site) {
        Handle target = (Handle) site.bsmArgs[1];
        boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
        backport(isStatic, target.getOwner(), target.getName(), target.getDesc())
                .ifPresent(backport -> {
                    MethodInsnNode call = Bytecode.call(backport);
                    site.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, false);
                    if (!site.desc.startsWith("()")) {
                        // A captured receiver has to match the parameter's type exactly.
                        site.desc = Type.getMethodDescriptor(
                                Type.getReturnType(site.desc), Type.getArgumentTypes(backport)[0]);
                    }
                });
    }

    /** What to call in place of a method that Java 17 lacks. With none, the check refuses the call. */
    private Optional<Method> backport(boolean isStatic, String owner, String name, String descriptor) {
        List<Method> namesakes = Stream.of((isStatic ? NewerStatics.class : NewerMethods.class).getMethods())
                .filter(method -> method.getName().equals(name))
                .toList();
        if (namesakes.isEmpty()) {
            return Optional.empty();
        }
        Hierarchy hierarchy = hierarchyOf(owner);
        boolean lacking = owner.equals("java/lang/IO")
                || hierarchy.source(owner, name, descriptor).isEmpty();
        // No view that Java 17 can make of a LinkedList is a LinkedList.
        if (!lacking || descriptor.endsWith("LinkedList;")) {
            return Optional.empty();
        }
        List<Class<?>> supertypes = hierarchy.lineage(owner).stream()
                .<Class<?>>flatMap(type -> Hierarchy.library(type).stream())
                .filter(type -> type != Object.class)
                .toList();
        List<Type> arguments = List.of(Type.getArgumentTypes(descriptor));
        return namesakes.stream()
                .filter(method -> Arrays.stream(Type.getArgumentTypes(method))
                        .skip(isStatic ? 0 : 1)
                        .toList()
                        .equals(arguments))
                .filter(method -> supertypes.stream()
                        .anyMatch(type -> isStatic || method.getParameterTypes()[0].isAssignableFrom(type)))
                .reduce((one, other) ->
                        one.getParameterTypes()[0].isAssignableFrom(other.getParameterTypes()[0]) ? other : one);
    }

    /** Knows one class and its supertypes. */
    private Hierarchy hierarchyOf(String name) {
        return new Hierarchy(Hierarchy.lineage(name, this::node).stream()
                .map(this::node)
                .filter(Objects::nonNull)
                .toList());
    }

    private @Nullable ClassNode node(String name) {
        return read.computeIfAbsent(name, key -> {
            byte[] file = classFiles.apply(name.replace('/', '.'));
            ClassNode node = file == null ? null : new ClassNode();
            if (node != null) {
                new ClassReader(file)
                        .accept(
                                new ClassRemapper(node, new SimpleRemapper(Opcodes.ASM9, OLDER_TYPES)),
                                ClassReader.SKIP_CODE);
            }
            return node;
        });
    }

    private byte[] raise(ClassNode node) {
        node.version = Opcodes.V1_8;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String one, String other) {
                List<String> above = superclasses(other);
                return superclasses(one).stream()
                        .filter(above::contains)
                        .findFirst()
                        .orElse("java/lang/Object");
            }
        };
        node.accept(writer);
        return writer.toByteArray();
    }

    private List<String> superclasses(String name) {
        return Stream.iterate(
                        name,
                        Objects::nonNull,
                        each -> Optional.ofNullable(node(each))
                                .map(node -> node.superName)
                                .or(() -> Hierarchy.library(each)
                                        .map(Class::getSuperclass)
                                        .map(Type::getInternalName))
                                .orElse(null))
                .limit(100) // A damaged library may hold a cycle.
                .toList();
    }
}
