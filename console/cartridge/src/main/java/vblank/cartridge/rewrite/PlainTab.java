package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;
import static vblank.cartridge.rewrite.Bytecode.push;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.runtime.Hooks;

/** A tab that is a number of cycles, to which adding is nearly free. */
final class PlainTab implements Tab {
    private final int slot;

    /** Cycles of the instructions just passed, which no inserted code has put on the tab yet. */
    private int owed;

    private boolean isEmpty = true;

    PlainTab(int slot) {
        this.slot = slot;
    }

    @Override
    public Object type() {
        return Opcodes.INTEGER;
    }

    @Override
    public InsnList open(boolean branches) {
        return branches
                ? Bytecode.of(new InsnNode(Opcodes.ICONST_0), new VarInsnNode(Opcodes.ISTORE, slot))
                : new InsnList();
    }

    @Override
    public void count(int sourceLine, int cycles) {
        owed += cycles;
    }

    @Override
    public InsnList add() {
        InsnList code = new InsnList();
        for (; owed > 0; owed -= Math.min(owed, Short.MAX_VALUE)) {
            code.add(new IincInsnNode(slot, Math.min(owed, Short.MAX_VALUE)));
        }
        isEmpty = false;
        return code;
    }

    @Override
    public InsnList settle() {
        InsnList code = isEmpty
                ? Bytecode.of(push(owed), call(Hooks.class, "spend"))
                : Bytecode.of(
                        new VarInsnNode(Opcodes.ILOAD, slot),
                        push(owed),
                        call(Hooks.class, "settle"),
                        new VarInsnNode(Opcodes.ISTORE, slot));
        owed = 0;
        isEmpty = true;
        return code;
    }

    /** With no test and no slow path, the JIT compiler merges this into the caller's next payment. */
    @Override
    public InsnList owe() {
        InsnList code = Bytecode.of(push(owed));
        if (!isEmpty) {
            code.add(Bytecode.of(new VarInsnNode(Opcodes.ILOAD, slot), new InsnNode(Opcodes.IADD)));
        }
        code.add(call(Hooks.class, "owe"));
        owed = 0;
        return code;
    }
}
