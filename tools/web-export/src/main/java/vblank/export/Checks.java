package vblank.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.web.patch.Instructions;

/** Makes a cartridge check for null and for an index out of bounds itself, since TeaVM's exceptions have no message. */
final class Checks implements Opcodes {
    private static final String HELPERS = Type.getInternalName(Instructions.class);

    /** What each instruction that stores to an array takes, in their order. */
    private static final List<String> ELEMENTS = List.of("I", "J", "F", "D", "Ljava/lang/Object;", "I", "I", "I");

    private final Map<String, Integer> messages = new LinkedHashMap<>();

    /** The text of {@link vblank.web.PageFiles#NULL_MESSAGES}. */
    String messages() {
        return String.join("\n", messages.keySet());
    }

    void addTo(String owner, MethodNode method) {
        NullMessages nulls = new NullMessages(owner, method);
        Map<AbstractInsnNode, InsnList> checks = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : method.instructions) {
            operands(instruction)
                    .ifPresent(operands -> checks.put(
                            instruction,
                            check(instruction, operands, nulls.of(instruction, operands.length), method.maxLocals)));
        }
        checks.forEach(method.instructions::insertBefore);
    }

    /** For an instruction that uses an object or an array, what lies above that on the stack. */
    private static Optional<Type[]> operands(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        String types = switch (opcode) {
            case GETFIELD, ARRAYLENGTH -> "()";
            case PUTFIELD -> "(" + ((FieldInsnNode) instruction).desc + ")";
            case INVOKEVIRTUAL, INVOKEINTERFACE -> ((MethodInsnNode) instruction).desc;
            default ->
                !hasIndex(opcode) ? null : opcode < IASTORE ? "(I)" : "(I" + ELEMENTS.get(opcode - IASTORE) + ")";
        };
        return Optional.ofNullable(types).map(Type::getArgumentTypes);
    }

    private static boolean hasIndex(int opcode) {
        return (opcode >= IALOAD && opcode <= SALOAD) || (opcode >= IASTORE && opcode <= SASTORE);
    }

    /** The operands wait in spare locals, two apart, while the object is checked. */
    private InsnList check(AbstractInsnNode instruction, Type[] operands, Optional<String> ifNull, int spare) {
        InsnList code = new InsnList();
        ifNull.ifPresent(message -> {
            code.add(new InsnNode(DUP));
            code.add(new LdcInsnNode(messages.computeIfAbsent(message, any -> messages.size())));
            code.add(new MethodInsnNode(INVOKESTATIC, HELPERS, "notNull", "(Ljava/lang/Object;I)V"));
        });
        if (hasIndex(instruction.getOpcode())) {
            code.add(new InsnNode(DUP));
            code.add(new InsnNode(ARRAYLENGTH));
            code.add(new VarInsnNode(ILOAD, spare));
            code.add(new MethodInsnNode(INVOKESTATIC, HELPERS, "index", "(II)V"));
        }
        for (int i = 0; i < operands.length && code.size() > 0; i++) {
            code.insert(new VarInsnNode(operands[i].getOpcode(ISTORE), spare + 2 * i));
            code.add(new VarInsnNode(operands[i].getOpcode(ILOAD), spare + 2 * i));
        }
        return code;
    }
}
