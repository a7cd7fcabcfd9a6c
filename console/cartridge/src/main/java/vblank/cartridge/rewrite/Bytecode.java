package vblank.cartridge.rewrite;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Small pieces of bytecode that the rewriting passes share. */
final class Bytecode {
    static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";
    static final String CONCATENATION = "java/lang/invoke/StringConcatFactory";

    /** A call of each method of a class, by name. A cartridge needs thousands, and reflection is slow. */
    private static final ClassValue<Map<String, MethodInsnNode>> CALLS = new ClassValue<>() {
        @Override
        protected Map<String, MethodInsnNode> computeValue(Class<?> owner) {
            Map<String, MethodInsnNode> calls = new HashMap<>();
            for (Method method : owner.getDeclaredMethods()) {
                calls.putIfAbsent(method.getName(), call(method));
            }
            return calls;
        }
    };

    private Bytecode() {}

    static boolean isInterface(ClassNode node) {
        return (node.access & Opcodes.ACC_INTERFACE) != 0;
    }

    static boolean isEnum(ClassNode node) {
        return node.superName.equals("java/lang/Enum");
    }

    static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    static InsnList of(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    static AbstractInsnNode push(int value) {
        if (value == (byte) value) {
            return new IntInsnNode(Opcodes.BIPUSH, value);
        }
        return value == (short) value ? new IntInsnNode(Opcodes.SIPUSH, value) : new LdcInsnNode(value);
    }

    /** A call of the one static method with this name. */
    static MethodInsnNode call(Class<?> owner, String name) {
        MethodInsnNode model = Objects.requireNonNull(CALLS.get(owner).get(name), name);
        return new MethodInsnNode(Opcodes.INVOKESTATIC, model.owner, name, model.desc);
    }

    static MethodInsnNode call(Method method) {
        String owner = Type.getInternalName(method.getDeclaringClass());
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, method.getName(), Type.getMethodDescriptor(method));
    }

    /** The source line of an instruction, or 0 if the class file does not say. */
    static int line(AbstractInsnNode instruction) {
        for (AbstractInsnNode each = instruction; each != null; each = each.getPrevious()) {
            if (each instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    static void markLine(MethodNode method, int line) {
        if (line > 0) {
            LabelNode start = new LabelNode();
            method.instructions.add(of(start, new LineNumberNode(line, start)));
        }
    }

    /**
     * The operands of one instruction, held in spare local variables so that they can be read in any order. No branch
     * comes between storing and loading them, so stack map frames need not know.
     */
    record Operands(List<Type> types, int firstSlot) {
        Operands(String descriptor, int firstSlot) {
            this(List.of(Type.getArgumentTypes(descriptor)), firstSlot);
        }

        InsnList store() {
            InsnList code = new InsnList();
            for (int i = 0; i < types.size(); i++) {
                code.insert(new VarInsnNode(types.get(i).getOpcode(Opcodes.ISTORE), slot(i)));
            }
            return code;
        }

        AbstractInsnNode load(int index) {
            return new VarInsnNode(types.get(index).getOpcode(Opcodes.ILOAD), slot(index));
        }

        InsnList load() {
            InsnList code = new InsnList();
            for (int i = 0; i < types.size(); i++) {
                code.add(load(i));
            }
            return code;
        }

        /** Pushes them as one array, which the given instruction makes. */
        InsnList loadAsArray(AbstractInsnNode newArray) {
            InsnList code = of(push(types.size()), newArray);
            for (int i = 0; i < types.size(); i++) {
                int store = types.get(i).getOpcode(Opcodes.IASTORE);
                code.add(of(new InsnNode(Opcodes.DUP), push(i), load(i), new InsnNode(store)));
            }
            return code;
        }

        private int slot(int index) {
            return firstSlot
                    + types.stream().limit(index).mapToInt(Type::getSize).sum();
        }
    }
}
