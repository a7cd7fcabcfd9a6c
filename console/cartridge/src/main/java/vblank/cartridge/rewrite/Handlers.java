package vblank.cartridge.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.runtime.Hooks;

/** Keeps {@code catch}, {@code finally} and {@code synchronized} from holding up a stop. */
final class Handlers {
    private Handlers() {}

    /**
     * Starts the handler at a frame with {@link Hooks#caught}, which throws a stop again. A handler may cover itself, so
     * that call gets a handler of its own, ahead of all others, which leaves the method.
     */
    static void guard(MethodNode method, FrameNode frame, int depthSlot) {
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode exit = new LabelNode();
        method.instructions.insert(
                frame,
                Bytecode.of(
                        start,
                        new InsnNode(Opcodes.DUP),
                        new VarInsnNode(Opcodes.ILOAD, depthSlot),
                        Bytecode.call(Hooks.class, "caught"),
                        end));
        Object[] stack = {"java/lang/Throwable"};
        method.instructions.add(Bytecode.of(
                exit,
                new FrameNode(Opcodes.F_NEW, frame.local.size(), frame.local.toArray(), 1, stack),
                new InsnNode(Opcodes.ATHROW)));
        method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, exit, null));
    }

    /**
     * A stop skips the handler that would unlock, and a lock on a string constant could block another machine. With
     * one thread, all that is left of locking is its null check.
     */
    static void removeLocks(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER || instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.insertBefore(
                        instruction,
                        new MethodInsnNode(
                                Opcodes.INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;"));
                method.instructions.set(instruction, new InsnNode(Opcodes.POP));
            }
        }
    }
}
