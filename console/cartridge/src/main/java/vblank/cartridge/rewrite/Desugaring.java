package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs before the check, so that all later passes see plain calls only. It drops what the console never runs, and
 * turns {@code Math::random} into {@code () -> Math.random()}.
 */
final class Desugaring {
    private static final int IMPLEMENTATION = 1;

    private Desugaring() {}

    static void dropWhatNeverRuns(ClassNode node) {
        for (MethodNode method : List.copyOf(node.methods)) {
            boolean isMain = method.name.equals("main") && method.desc.equals("([Ljava/lang/String;)V");
            boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
            if ((isStatic && isMain) || (method.name.equals("main") && startsTheConsole(method))) {
                drop(node, method, true);
            } else if (isStatic && method.name.equals("$deserializeLambda$")) {
                drop(node, method, false);
            }
        }
    }

    /** Java 25 also starts at {@code void main()}, but a game may have a method of that name for its own use. */
    private static boolean startsTheConsole(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .anyMatch(each -> each instanceof MethodInsnNode call && call.owner.equals("vblank/Vblank"));
    }

    static void apply(ClassNode node, Hierarchy hierarchy) {
        dropWhatNeverRuns(node);
        for (MethodNode method : List.copyOf(node.methods)) {
            RecordMethods.spellOut(node, method);
            for (InvokeDynamicInsnNode site : lambdas(method)) {
                Handle target = (Handle) site.bsmArgs[IMPLEMENTATION];
                if (hierarchy
                        .source(target.getOwner(), target.getName(), target.getDesc())
                        .filter(hierarchy::owns)
                        .isEmpty()) {
                    site.bsmArgs[IMPLEMENTATION] = bridge(node, site, target);
                }
            }
        }
    }

    private static void drop(ClassNode node, MethodNode method, boolean withLambdas) {
        if (!node.methods.remove(method) || !withLambdas) {
            return;
        }
        for (InvokeDynamicInsnNode site : lambdas(method)) {
            String name = ((Handle) site.bsmArgs[IMPLEMENTATION]).getName();
            node.methods.stream()
                    .filter(each -> each.name.equals(name) && name.startsWith("lambda$main$"))
                    .findFirst()
                    .ifPresent(lambda -> drop(node, lambda, true));
        }
    }

    private static List<InvokeDynamicInsnNode> lambdas(MethodNode method) {
        List<InvokeDynamicInsnNode> sites = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof InvokeDynamicInsnNode site
                    && site.bsm.getOwner().equals(Bytecode.LAMBDAS)) {
                sites.add(site);
            }
        }
        return sites;
    }

    /** Adds a static method that calls the target, and returns a handle to it. */
    private static Handle bridge(ClassNode node, InvokeDynamicInsnNode site, Handle target) {
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = target.getTag() == Opcodes.H_NEWINVOKESPECIAL ? owner : Type.getReturnType(target.getDesc());
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> throw new IllegalArgumentException("no compiler refers to " + target);
        };
        if (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE) {
            // A captured receiver has to match the parameter's type exactly.
            Type[] captured = Type.getArgumentTypes(site.desc);
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        }
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "lambda$reference$$" + node.methods.size(),
                Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
                null,
                null);
        Bytecode.markLine(bridge, Bytecode.line(site));
        if (opcode == Opcodes.INVOKESPECIAL) {
            bridge.visitTypeInsn(Opcodes.NEW, target.getOwner());
            bridge.visitInsn(Opcodes.DUP);
        }
        bridge.instructions.add(new Bytecode.Operands(parameters, 0).load());
        bridge.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        bridge.visitInsn(result.getOpcode(Opcodes.IRETURN));
        bridge.maxLocals = 2 * parameters.size();
        node.methods.add(bridge);
        return new Handle(Opcodes.H_INVOKESTATIC, node.name, bridge.name, bridge.desc, Bytecode.isInterface(node));
    }
}
