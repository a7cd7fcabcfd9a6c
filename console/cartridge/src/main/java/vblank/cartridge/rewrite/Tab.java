package vblank.cartridge.rewrite;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;

/**
 * Writes the code with which one method keeps its tab, in a local variable. {@link Metering} decides where that code
 * goes, so a profiled cartridge and a plain one pay alike.
 */
interface Tab {
    /** The variable's type, for a stack map frame. */
    Object type();

    /** Starts the method with an empty tab. */
    InsnList open(boolean branches);

    /** Counts the next instruction. Each of the three below takes all that have been counted since the last. */
    void count(int sourceLine, int cycles);

    InsnList add();

    /** Pays the tab. */
    InsnList settle();

    /** Pays the tab at a return, without looking at the meter's limit. */
    InsnList owe();

    /** What comes between any payment for an instruction and the instruction itself. */
    default InsnList before(AbstractInsnNode instruction) {
        return new InsnList();
    }
}
