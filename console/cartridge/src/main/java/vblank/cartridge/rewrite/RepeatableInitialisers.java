package vblank.cartridge.rewrite;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import vblank.cartridge.runtime.Initialisers;

/**
 * Lets a rewind undo the initialisation of a class, which the JVM does only once. Each static initialiser becomes a plain
 * method, called at the same moments as the JVM would and at the same cost, and guarded by a static flag. All that a class
 * remembers is then in static fields that are not final, so a snapshot can put it back.
 */
final class RepeatableInitialisers {
    private static final String BODY = "static initialiser";
    private static final String GUARD = "ensure initialised";
    private static final String INITIALISE = "initialise once";
    private static final String STARTED = "$started";
    private static final String FAILED = "$failed";

    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Set<String> withInitialiser = new HashSet<>();
    private final Map<String, Boolean> guarded = new HashMap<>();

    private RepeatableInitialisers() {}

    /** Takes and gives class files by binary name. They have been metered and verified already. */
    static Map<String, byte[]> apply(Map<String, byte[]> files) throws RefusedException {
        RepeatableInitialisers pass = new RepeatableInitialisers();
        files.values().forEach(pass::read);
        pass.classes.values().forEach(node -> node.methods.forEach(method -> pass.guardUses(node, method)));
        List<ClassNode> all = new ArrayList<>(pass.classes.values());
        pass.classes.values().stream()
                .filter(node -> pass.isGuarded(node.name))
                .map(pass::rewrite)
                .filter(holder -> !pass.classes.containsKey(holder.name))
                .forEach(all::add);
        Map<String, byte[]> rewritten = new TreeMap<>();
        for (ClassNode node : all) {
            rewritten.put(node.name.replace('/', '.'), ClassFiles.write(node));
        }
        return rewritten;
    }

    private void read(byte[] file) {
        ClassNode node = new ClassNode();
        new ClassReader(file).accept(node, 0);
        classes.put(node.name, node);
        for (MethodNode method : node.methods) {
            if (method.name.equals("<clinit>")) {
                method.name = BODY;
                method.access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
                withInitialiser.add(node.name);
            }
        }
    }

    /** Whether initialising a class runs any of the cartridge's code. */
    private boolean isGuarded(String name) {
        ClassNode node = classes.get(name);
        if (node != null && !guarded.containsKey(name)) {
            guarded.put(
                    name,
                    withInitialiser.contains(name) || !initialisedFirst(node).isEmpty());
        }
        return guarded.getOrDefault(name, false);
    }

    /** As in the JVM: the superclass, then the interfaces that have default methods. An interface waits for none. */
    private List<String> initialisedFirst(ClassNode node) {
        List<String> first = new ArrayList<>();
        if (!Bytecode.isInterface(node)) {
            first.add(node.superName);
            node.interfaces.forEach(name -> addWithDefaults(name, first));
        }
        return first.stream().filter(this::isGuarded).toList();
    }

    private void addWithDefaults(String name, List<String> found) {
        ClassNode node = classes.get(name);
        if (node != null) {
            node.interfaces.forEach(parent -> addWithDefaults(parent, found));
            if (node.methods.stream().anyMatch(method -> (method.access & (ACC_ABSTRACT | ACC_STATIC)) == 0)) {
                found.add(name);
            }
        }
    }

    private void guardUses(ClassNode node, MethodNode method) {
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof TypeInsnNode type && type.getOpcode() == NEW && isGuarded(type.desc)) {
                code.insert(type, call(type.desc, GUARD)); // After it, because stack map frames name its place.
            } else if (instruction instanceof FieldInsnNode field && field.getOpcode() <= PUTSTATIC) {
                declarer(field.owner, field)
                        .filter(owner -> isGuarded(owner.name))
                        .ifPresent(owner -> {
                            if (!owner.equals(node)) {
                                code.insertBefore(field, call(owner.name, GUARD));
                            }
                            field.owner = holder(owner);
                        });
            }
        }
        // These guard themselves, because the JDK calls them too: an enum's values, and the cartridge's constructor.
        boolean entrance = (method.access & ACC_STATIC) != 0 || method.name.equals("<init>");
        if (entrance && code.size() > 0 && !method.name.equals(BODY) && isGuarded(node.name)) {
            code.insert(call(node.name, GUARD));
        }
    }

    private Optional<ClassNode> declarer(String name, FieldInsnNode wanted) {
        ClassNode node = classes.get(name);
        if (node == null
                || node.fields.stream().anyMatch(f -> f.name.equals(wanted.name) && f.desc.equals(wanted.desc))) {
            return Optional.ofNullable(node);
        }
        return Stream.concat(node.interfaces.stream(), Stream.of(node.superName))
                .flatMap(parent -> declarer(parent, wanted).stream())
                .findFirst();
    }

    /** An interface's fields have to be final, so they move to a class of their own. */
    private static String holder(ClassNode node) {
        return Bytecode.isInterface(node) ? node.name + "$$Statics" : node.name;
    }

    /** Gives the class that now holds the static fields. */
    private ClassNode rewrite(ClassNode node) {
        node.access |= ACC_PUBLIC; // Its fields may be reached through a subclass in another package.
        ClassNode holder = node;
        if (Bytecode.isInterface(node)) {
            holder = new ClassNode();
            holder.visit(node.version, ACC_PUBLIC | ACC_SYNTHETIC, holder(node), null, "java/lang/Object", null);
            holder.fields = node.fields;
            node.fields = new ArrayList<>();
        }
        for (FieldNode field : holder.fields) {
            if ((field.access & ACC_STATIC) != 0 && field.value == null) {
                field.access &= ~ACC_FINAL;
            }
        }
        holder.visitField(ACC_STATIC | ACC_SYNTHETIC, STARTED, "Z", null, null);
        holder.visitField(ACC_STATIC | ACC_SYNTHETIC, FAILED, "Z", null, null);
        writeGuard(node);
        writeInitialise(node);
        return holder;
    }

    /** {@code if (!started) initialise();} is short enough for the JIT compiler to inline. */
    private void writeGuard(ClassNode node) {
        MethodVisitor code = node.visitMethod(ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, GUARD, "()V", null, null);
        Label done = new Label();
        code.visitFieldInsn(GETSTATIC, holder(node), STARTED, "Z");
        code.visitJumpInsn(IFNE, done);
        call(node.name, INITIALISE).accept(code);
        code.visitLabel(done);
        code.visitFrame(F_SAME, 0, null, 0, null);
        code.visitInsn(RETURN);
    }

    private void writeInitialise(ClassNode node) {
        MethodVisitor code = node.visitMethod(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, INITIALISE, "()V", null, null);
        Label start = new Label();
        Label handler = new Label();
        code.visitTryCatchBlock(start, handler, handler, null);
        code.visitFieldInsn(GETSTATIC, holder(node), FAILED, "Z");
        code.visitLdcInsn(node.name.replace('/', '.'));
        Bytecode.call(Initialisers.class, "refuseIf").accept(code);
        set(code, node, STARTED, ICONST_1);
        code.visitLabel(start);
        initialisedFirst(node).forEach(name -> call(name, GUARD).accept(code));
        if (withInitialiser.contains(node.name)) {
            call(node.name, BODY).accept(code);
        }
        code.visitInsn(RETURN);
        code.visitLabel(handler);
        code.visitFrame(F_SAME1, 0, null, 1, new Object[] {"java/lang/Throwable"});
        set(code, node, STARTED, ICONST_0);
        set(code, node, FAILED, ICONST_1);
        Bytecode.call(Initialisers.class, "failure").accept(code);
        code.visitInsn(ATHROW);
    }

    private static void set(MethodVisitor code, ClassNode node, String flag, int constant) {
        code.visitInsn(constant);
        code.visitFieldInsn(PUTSTATIC, holder(node), flag, "Z");
    }

    private MethodInsnNode call(String owner, String name) {
        return new MethodInsnNode(
                INVOKESTATIC, owner, name, "()V", Bytecode.isInterface(Objects.requireNonNull(classes.get(owner))));
    }
}
