package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the calls that are quiet: they can neither reach the hardware nor recurse, so there is no need to pay up or to
 * count depth around them. Getters and collision tests are the common case, and the inner loops of games are full of
 * them. It must look at the classes before they are rewritten.
 */
final class Calls {
    private final Hierarchy hierarchy;

    /** Names and descriptors for which every method in the cartridge is quiet, whichever override is picked. */
    private final Set<String> quiet = new HashSet<>();

    /** Names and descriptors of the methods that code outside the cartridge may call. */
    private final Set<String> entries = new HashSet<>(Set.of("<init>()V", "<clinit>()V"));

    Calls(List<ClassNode> classes, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        Map<String, List<AbstractInsnNode>> callsIn = new HashMap<>();
        for (ClassNode node : classes) {
            entries.addAll(hierarchy.inheritedFromLibraries(node));
            for (MethodNode method : node.methods) {
                List<AbstractInsnNode> calls =
                        callsIn.computeIfAbsent(method.name + method.desc, k -> new ArrayList<>());
                method.instructions.forEach(instruction -> {
                    if (isCall(instruction)) {
                        calls.add(instruction);
                    }
                    if (instruction instanceof InvokeDynamicInsnNode site) {
                        Stream.of(site.bsmArgs)
                                .filter(Handle.class::isInstance)
                                .map(Handle.class::cast)
                                .forEach(target -> entries.add(target.getName() + target.getDesc()));
                    }
                });
            }
        }
        // Working up from the leaves, a method that calls itself is never reached.
        for (int known = -1; known < quiet.size(); ) {
            known = quiet.size();
            callsIn.forEach((signature, calls) -> {
                if (calls.stream().allMatch(this::isQuiet)) {
                    quiet.add(signature);
                }
            });
        }
    }

    static boolean isCall(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode || instruction instanceof InvokeDynamicInsnNode;
    }

    static boolean isArithmetic(MethodInsnNode call) {
        return call.owner.equals("java/lang/Math")
                || call.owner.equals("java/lang/StrictMath")
                || (call.owner.equals("java/lang/Object") && call.name.equals("<init>"));
    }

    /** Whether a method always returns to metered code, which can look at the meter's limit in its place. */
    boolean isHelper(MethodNode method) {
        return quiet.contains(method.name + method.desc) && !entries.contains(method.name + method.desc);
    }

    /** Whether the cartridge's code may run again, deeper, before this instruction ends. */
    boolean mayRecurse(AbstractInsnNode instruction) {
        return isCall(instruction) && !isQuiet(instruction);
    }

    /** Whether an instruction may lead to the hardware. The JDK's classes get there only through a callback. */
    boolean mayShowTime(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && !isQuiet(call)
                && hierarchy
                        .callee(call)
                        .map(type -> AllowList.isApi(type.getName()))
                        .orElse(true);
    }

    private boolean isQuiet(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return false;
        }
        // Behind an interface there may be a lambda, which goes by another name.
        return isArithmetic(call)
                || (call.getOpcode() != Opcodes.INVOKEINTERFACE
                        && quiet.contains(call.name + call.desc)
                        && hierarchy.callee(call).isEmpty());
    }
}
