package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.api.Assets;
import vblank.api.Audio;
import vblank.api.Canvas;
import vblank.api.Console;
import vblank.api.Hardware;
import vblank.api.LivePalette;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.cartridge.runtime.Hooks;
import vblank.machine.model.Costs;

/**
 * Makes one method pay for its instructions.
 *
 * <p>The method keeps a {@link Tab} in a local variable, and settles it with the meter wherever time can be seen or
 * could run on for ever: before a call that may lead to the hardware, a return, a throw or a backward jump,
 * and at the start of a handler. Nothing is paid before it has run.
 *
 * <p>Two cases pay late or never, alike on every run. A lambda that the JDK calls runs before its caller's last few
 * instructions are paid. A method that an exception cuts short may leave its last few unpaid.
 */
final class Metering {
    private static final Set<Class<?>> TIMED_TYPES =
            Set.of(Screen.class, Canvas.class, LivePalette.class, Memory.class, Hardware.class);
    private static final Set<String> TIMED_CONSOLE_CALLS = Set.of("burn", "waitForLine", "canvas");

    private final MethodNode method;
    private final Hierarchy hierarchy;
    private final Calls calls;
    private final InsnList code;
    private final int tabSlot;
    private final int depthSlot;
    private final Set<LabelNode> passed = new HashSet<>();
    private final Tab tab;
    private int line;

    private Metering(MethodNode method, Hierarchy hierarchy, Calls calls, IntFunction<Tab> tabInSlot) {
        this.method = method;
        this.hierarchy = hierarchy;
        this.calls = calls;
        code = method.instructions;
        tabSlot = method.maxLocals++;
        depthSlot = method.maxLocals++;
        tab = tabInSlot.apply(tabSlot);
    }

    static void apply(MethodNode method, Hierarchy hierarchy, Calls calls, IntFunction<Tab> tabInSlot) {
        new Metering(method, hierarchy, calls, tabInSlot).rewrite();
    }

    private void rewrite() {
        List<AbstractInsnNode> original = List.of(code.toArray());
        Set<LabelNode> targets = new HashSet<>();
        original.forEach(instruction -> targets.addAll(targets(instruction)));
        Set<LabelNode> handlers = new HashSet<>();
        method.tryCatchBlocks.forEach(block -> handlers.add(block.handler));
        boolean counted = !handlers.isEmpty() || original.stream().anyMatch(calls::mayRecurse);
        boolean branches = original.stream().anyMatch(FrameNode.class::isInstance);

        boolean atHandler = false;
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
                if (targets.contains(label) || handlers.contains(label)) {
                    code.insertBefore(label, tab.add());
                }
                atHandler |= handlers.contains(label);
            } else if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof FrameNode frame) {
                declareVariables(frame, counted);
                if (atHandler) {
                    Handlers.guard(method, frame, depthSlot);
                }
            } else if (instruction.getOpcode() >= 0) {
                charge(instruction, atHandler, counted);
                atHandler = false;
            }
        }
        InsnList prologue = tab.open(branches);
        if (counted) {
            prologue.add(Bytecode.of(call(Hooks.class, "enter"), new VarInsnNode(Opcodes.ISTORE, depthSlot)));
        }
        begin(prologue, targets);
    }

    private void charge(AbstractInsnNode instruction, boolean atHandler, boolean counted) {
        tab.count(line, Costs.INSTRUCTION + surcharge(instruction));
        int opcode = instruction.getOpcode();
        boolean returns = Bytecode.isReturn(instruction);
        List<LabelNode> targets = targets(instruction);
        boolean loops = targets.stream().anyMatch(passed::contains);
        if (returns && calls.isHelper(method)) {
            code.insertBefore(instruction, tab.owe());
        } else if (returns || loops || atHandler || opcode == Opcodes.ATHROW || calls.mayShowTime(instruction)) {
            code.insertBefore(instruction, tab.settle());
        } else if (!targets.isEmpty()) {
            code.insertBefore(instruction, tab.add());
        }
        code.insertBefore(instruction, tab.before(instruction));
        if (returns && counted) {
            code.insertBefore(
                    instruction, Bytecode.of(new VarInsnNode(Opcodes.ILOAD, depthSlot), call(Hooks.class, "leave")));
        }
    }

    /** What a call out of the cartridge costs beyond its instruction. The machine charges for the chips it times. */
    private int surcharge(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return instruction instanceof InvokeDynamicInsnNode ? Costs.LIBRARY_CALL : 0;
        }
        Optional<Class<?>> callee = hierarchy.callee(call);
        if (callee.isEmpty()) {
            return 0;
        }
        Class<?> type = callee.get();
        if (TIMED_TYPES.contains(type) || (type == Console.class && TIMED_CONSOLE_CALLS.contains(call.name))) {
            return 0;
        }
        return type == Audio.class || type == Assets.class ? Costs.HARDWARE_CALL : Costs.LIBRARY_CALL;
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        List<LabelNode> targets = new ArrayList<>();
        if (instruction instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            targets.addAll(table.labels);
            targets.add(table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            targets.addAll(lookup.labels);
            targets.add(lookup.dflt);
        }
        return targets;
    }

    /** Extending the compiler's frames saves computing new ones, which would need every class loaded. */
    private void declareVariables(FrameNode frame, boolean counted) {
        int slots = 0;
        for (Object type : frame.local) {
            slots += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
        }
        frame.local = new ArrayList<>(frame.local);
        for (; slots < tabSlot; slots++) {
            frame.local.add(Opcodes.TOP);
        }
        frame.local.add(tab.type());
        if (counted) {
            frame.local.add(Opcodes.INTEGER);
        }
    }

    /** The first line and the parameters' names stretch back over the prologue, for stack traces and debuggers. */
    private void begin(InsnList prologue, Set<LabelNode> targets) {
        LabelNode start = new LabelNode();
        if (code.getFirst() instanceof LabelNode first) {
            if (first.getNext() instanceof LineNumberNode number) {
                prologue.insert(new LineNumberNode(number.line, start));
                if (!targets.contains(first)) {
                    code.remove(number);
                }
            }
            if (method.localVariables != null) {
                method.localVariables.stream()
                        .filter(variable -> variable.start.equals(first))
                        .forEach(variable -> variable.start = start);
            }
        }
        prologue.insert(start);
        code.insert(prologue);
    }
}
