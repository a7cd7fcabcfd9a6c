package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;

import java.io.ByteArrayOutputStream;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import vblank.api.Canvas;
import vblank.api.Console;
import vblank.api.Sprite;
import vblank.cartridge.rewrite.Bytecode.Operands;
import vblank.cartridge.runtime.Heap;

/** Tells {@link Heap} of everything in one method that takes memory, or that costs by the length of an array. */
final class Allocations {
    private static final Set<String> NOT_BULK = Set.of("asList", "binarySearch", "stream", "spliterator");
    private static final Set<String> SIZED =
            Set.of("<init>", "ensureCapacity", "setLength", "setSize", "nCopies", "allocate");
    private static final Set<String> TEXT =
            Set.of("java.lang.String", "java.lang.StringBuilder", "java.lang.StringBuffer");

    private final InsnList code;
    private final int spareSlot;

    private Allocations(MethodNode method) {
        code = method.instructions;
        spareSlot = method.maxLocals;
    }

    static void apply(MethodNode method, Hierarchy hierarchy) {
        Allocations allocations = new Allocations(method);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (!(instruction instanceof MethodInsnNode call)) {
                allocations.instruction(instruction);
            } else if (!Calls.isArithmetic(call)) {
                hierarchy.callee(call).ifPresent(callee -> allocations.libraryCall(call, callee));
            }
        }
    }

    private void instruction(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
            code.insertBefore(instruction, showTop("array"));
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            Operands lengths = new Operands(Collections.nCopies(array.dims, Type.INT_TYPE), spareSlot);
            InsnList check = lengths.loadAsArray(new IntInsnNode(Opcodes.NEWARRAY, Opcodes.T_INT));
            before(instruction, lengths, check, "grid");
        } else if (instruction instanceof InvokeDynamicInsnNode site
                && site.bsm.getOwner().equals(Bytecode.CONCATENATION)) {
            code.insert(instruction, showTop("joined"));
        } else if (opcode == Opcodes.NEW || opcode == Opcodes.INVOKEDYNAMIC) {
            code.insert(instruction, call(Heap.class, "object"));
        }
    }

    private void libraryCall(MethodInsnNode call, Class<?> callee) {
        Operands operands = new Operands(call.desc, spareSlot);
        if (TEXT.contains(Type.getReturnType(call.desc).getClassName())) {
            code.insert(call, showTop("text"));
        } else if (makesPicture(call, callee)) {
            code.insert(call, showTop("picture"));
        } else if (mayKeepSomething(call, callee)) {
            code.insert(call, call(Heap.class, "object"));
        }
        if (call.owner.startsWith("[") && call.name.equals("clone")) {
            code.insertBefore(
                    call,
                    Bytecode.of(new InsnNode(Opcodes.DUP), call(Heap.class, "length"), call(Heap.class, "array")));
        } else if (callee == System.class && call.name.equals("arraycopy")) {
            after(call, operands, Bytecode.of(operands.load(4)));
        } else if (callee == Arrays.class && call.desc.startsWith("([") && !NOT_BULK.contains(call.name)) {
            arraysCall(call, operands);
        } else if (SIZED.contains(call.name) && call.desc.startsWith("(I") && isContainer(callee)) {
            before(call, operands, Bytecode.of(operands.load(0)), "capacity");
        }
    }

    private void arraysCall(MethodInsnNode call, Operands operands) {
        boolean ranged = operands.types().size() >= 3
                && operands.types().get(1).equals(Type.INT_TYPE)
                && operands.types().get(2).equals(Type.INT_TYPE);
        InsnList length;
        if (ranged) {
            length = Bytecode.of(operands.load(2), operands.load(1), new InsnNode(Opcodes.ISUB));
        } else if (call.name.equals("copyOf")) {
            length = Bytecode.of(operands.load(1));
        } else {
            length = Bytecode.of(operands.load(0), call(Heap.class, "length"));
        }
        if (call.name.startsWith("copyOf")) {
            before(call, operands, length, "array");
        } else {
            after(call, operands, length);
        }
    }

    /** Sprites that the assets or a map hand out already exist. */
    private static boolean makesPicture(MethodInsnNode call, Class<?> callee) {
        return (callee == Console.class && call.name.equals("canvas"))
                || ((callee == Canvas.class || callee == Sprite.class) && call.desc.endsWith(")Lvblank/api/Sprite;"));
    }

    /** A collection grows only by being given something, so loops that merely read one are left alone. */
    private static boolean mayKeepSomething(MethodInsnNode call, Class<?> callee) {
        return !call.desc.startsWith("()")
                && !call.name.equals("get")
                && !callee.getPackageName().equals("vblank.api");
    }

    private static boolean isContainer(Class<?> type) {
        return Collection.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type)
                || Appendable.class.isAssignableFrom(type)
                || type == Collections.class
                || Buffer.class.isAssignableFrom(type)
                || type == ByteArrayOutputStream.class
                || type == BitSet.class
                || type.getName().matches("java.util.concurrent.atomic.*Array");
    }

    private static InsnList showTop(String hook) {
        return Bytecode.of(new InsnNode(Opcodes.DUP), call(Heap.class, hook));
    }

    private void before(AbstractInsnNode instruction, Operands operands, InsnList size, String hook) {
        code.insertBefore(instruction, operands.store());
        code.insertBefore(instruction, size);
        code.insertBefore(instruction, call(Heap.class, hook));
        code.insertBefore(instruction, operands.load());
    }

    /** Charging afterwards lets a wrong length throw as it should, rather than cost two thousand million cycles. */
    private void after(MethodInsnNode call, Operands operands, InsnList length) {
        code.insertBefore(call, operands.store());
        code.insertBefore(call, operands.load());
        length.add(call(Heap.class, "bulk"));
        code.insert(call, length);
    }
}
