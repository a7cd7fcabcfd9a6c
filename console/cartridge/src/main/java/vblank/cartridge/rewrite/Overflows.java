package vblank.cartridge.rewrite;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import vblank.cartridge.runtime.Heap;
import vblank.cartridge.runtime.Hooks;

/**
 * Finds the line of a stack overflow inside the JDK, such as that of printing two lists that hold each other. The JVM
 * keeps only the innermost 1,024 frames, and none is the cartridge's, so each line that calls out gets a handler.
 */
final class Overflows {
    /** A longer method might outgrow the JVM's limits. */
    private static final int MOST_INSTRUCTIONS = 2_000;

    private static final String ERROR = Type.getInternalName(StackOverflowError.class);
    private static final String HOOKS = Type.getInternalName(Hooks.class);
    private static final String HEAP = Type.getInternalName(Heap.class);

    private Overflows() {}

    static void apply(MethodNode method, Hierarchy hierarchy) {
        if (method.instructions.size() > MOST_INSTRUCTIONS) {
            return;
        }
        Map<Integer, LabelNode> handlers = new HashMap<>();
        int line = 0;
        // The handlers' frames do not fit a constructor until it has made its own object.
        int unmade = method.name.equals("<init>") ? 1 : 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (unmade > 0 && instruction.getOpcode() == Opcodes.NEW) {
                unmade++;
            } else if (instruction instanceof MethodInsnNode call) {
                if (unmade > 0) {
                    unmade -= call.name.equals("<init>") ? 1 : 0;
                } else if (mayOverflow(call, hierarchy)) {
                    LabelNode start = new LabelNode();
                    LabelNode end = new LabelNode();
                    method.instructions.insertBefore(call, start);
                    method.instructions.insert(call, end);
                    LabelNode handler = handlers.computeIfAbsent(line, at -> handler(method, at));
                    method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, ERROR));
                }
            }
        }
    }

    private static boolean mayOverflow(MethodInsnNode call, Hierarchy hierarchy) {
        return !call.owner.equals(HOOKS)
                && !call.owner.equals(HEAP)
                && !call.owner.startsWith("vblank/api/")
                && !Calls.isArithmetic(call)
                && (!hierarchy.owns(call.owner) || hierarchy.callee(call).isPresent());
    }

    private static LabelNode handler(MethodNode method, int line) {
        LabelNode handler = new LabelNode();
        method.instructions.add(Bytecode.of(
                handler,
                new LineNumberNode(line, handler),
                new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {ERROR}),
                Bytecode.call(Hooks.class, "overflowed"),
                new InsnNode(Opcodes.ATHROW)));
        return handler;
    }
}
