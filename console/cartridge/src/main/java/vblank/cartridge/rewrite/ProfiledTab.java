package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;
import static vblank.cartridge.rewrite.Bytecode.push;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.profile.LineTable;
import vblank.cartridge.profile.LineTable.Charge;
import vblank.cartridge.profile.Profiler;
import vblank.cartridge.profile.SourceLine;
import vblank.cartridge.runtime.ProfileHooks;

/** A tab that is a list of the blocks that have run, so that each cycle can be given to its line when it is paid. */
final class ProfiledTab implements Tab {
    private static final Set<Integer> MAKES_ARRAY = Set.of(Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY);

    private final int slot;
    private final LineTable table;
    private final SourceLine start;
    private final List<Charge> owed = new ArrayList<>();
    private int line;

    ProfiledTab(int slot, LineTable table, ClassNode owner, MethodNode method) {
        this.slot = slot;
        this.table = table;
        start = sourceLine(owner, method, 0);
    }

    static SourceLine sourceLine(ClassNode owner, MethodNode method, int line) {
        return SourceLine.of(ClassFiles.sourceFile(owner), line, owner.name.replace('/', '.'), method.name);
    }

    @Override
    public Object type() {
        return Type.getInternalName(Profiler.Unpaid.class);
    }

    @Override
    public InsnList open(boolean branches) {
        return Bytecode.of(call(ProfileHooks.class, "enter"), new VarInsnNode(Opcodes.ASTORE, slot));
    }

    @Override
    public void count(int sourceLine, int cycles) {
        line = table.number(new SourceLine(start.file(), sourceLine, start.className(), start.method()));
        boolean sameLine = !owed.isEmpty() && owed.get(owed.size() - 1).line() == line;
        owed.add(new Charge(
                line, cycles + (sameLine ? owed.remove(owed.size() - 1).cycles() : 0)));
    }

    @Override
    public InsnList add() {
        return owed.isEmpty() ? new InsnList() : addAnd();
    }

    @Override
    public InsnList settle() {
        return addAnd(call(ProfileHooks.class, "settle"));
    }

    @Override
    public InsnList owe() {
        return addAnd(call(ProfileHooks.class, "owe"));
    }

    private InsnList addAnd(AbstractInsnNode... then) {
        InsnList code = Bytecode.of(
                new VarInsnNode(Opcodes.ALOAD, slot), push(table.block(owed)), call(ProfileHooks.class, "add"));
        code.add(Bytecode.of(then));
        code.add(new VarInsnNode(Opcodes.ASTORE, slot));
        owed.clear();
        return code;
    }

    @Override
    public InsnList before(AbstractInsnNode instruction) {
        if (Calls.isCall(instruction) || MAKES_ARRAY.contains(instruction.getOpcode())) {
            return Bytecode.of(push(line), call(ProfileHooks.class, "callFrom"));
        }
        return Bytecode.isReturn(instruction)
                ? Bytecode.of(new VarInsnNode(Opcodes.ALOAD, slot), call(ProfileHooks.class, "leave"))
                : new InsnList();
    }
}
