package vblank.export;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** What the JVM says when an instruction of a method meets null, worked out beforehand, since a browser cannot. */
final class NullMessages implements Opcodes {
    /** In the order of the instructions that load from them. */
    private static final String[] ARRAYS = {"int", "long", "float", "double", "object", "byte/boolean", "char", "short"
    };

    private static final int MOST_DETAIL = 5;

    private final MethodNode method;
    private final Frame<SourceValue>[] frames;

    /** The method must not change while this is in use. */
    NullMessages(String owner, MethodNode method) {
        this.method = method;
        try {
            frames = new Analyzer<>(new Origins()).analyze(owner, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException("the class was checked when it was loaded", e);
        }
    }

    /** A copy or a cast of a value comes from where the value did. */
    private static final class Origins extends SourceInterpreter {
        Origins() {
            super(ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction instanceof VarInsnNode ? super.copyOperation(instruction, value) : value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction.getOpcode() == CHECKCAST ? value : super.unaryOperation(instruction, value);
        }
    }

    /** The message for the object that lies under so many operands, or nothing if that cannot be null. */
    Optional<String> of(AbstractInsnNode instruction, int operands) {
        Optional<AbstractInsnNode> origin = origin(instruction, operands);
        int opcode = origin.map(AbstractInsnNode::getOpcode).orElse(NOP);
        Optional<String> name = name(instruction, operands, MOST_DETAIL);
        if (name.equals(Optional.of("this")) || opcode == LDC || (opcode >= NEW && opcode <= ANEWARRAY)) {
            return Optional.empty();
        }
        String because = opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE
                ? " because the return value of \""
                : " because \"";
        return Optional.of(action(instruction)
                + name.map(text -> because + text + "\" is null").orElse(""));
    }

    private static String action(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            return "Cannot invoke \"" + signature(call) + "\"";
        } else if (instruction instanceof FieldInsnNode field) {
            return "Cannot " + (opcode == GETFIELD ? "read" : "assign") + " field \"" + field.name + "\"";
        } else if (opcode == ARRAYLENGTH) {
            return "Cannot read the array length";
        }
        return opcode < IASTORE
                ? "Cannot load from " + ARRAYS[opcode - IALOAD] + " array"
                : "Cannot store to " + ARRAYS[opcode - IASTORE] + " array";
    }

    private Optional<AbstractInsnNode> origin(AbstractInsnNode user, int operands) {
        return Optional.ofNullable(frames[method.instructions.indexOf(user)])
                .map(frame -> frame.getStack(frame.getStackSize() - 1 - operands).insns)
                .filter(origins -> origins.size() == 1)
                .map(origins -> origins.iterator().next());
    }

    /** An operand as it might be written in the source. */
    private Optional<String> name(AbstractInsnNode user, int operands, int detail) {
        return origin(user, operands).filter(any -> detail > 0).map(origin -> {
            int opcode = origin.getOpcode();
            return switch (opcode) {
                case ALOAD, ILOAD -> local((VarInsnNode) origin);
                case ACONST_NULL -> "null";
                case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 -> "" + (opcode - ICONST_0);
                case BIPUSH, SIPUSH -> "" + ((IntInsnNode) origin).operand;
                case IALOAD, AALOAD ->
                    name(origin, 1, detail - 1).orElse("...") + "["
                            + name(origin, 0, detail).orElse("...") + "]";
                case GETSTATIC ->
                    plain(Type.getObjectType(((FieldInsnNode) origin).owner)) + "." + ((FieldInsnNode) origin).name;
                case GETFIELD ->
                    name(origin, 0, detail - 1).map(owner -> owner + ".").orElse("") + ((FieldInsnNode) origin).name;
                default -> origin instanceof MethodInsnNode call ? signature(call) : null;
            };
        });
    }

    private String local(VarInsnNode load) {
        int at = method.instructions.indexOf(load);
        return Stream.ofNullable(method.localVariables)
                .flatMap(locals -> locals.stream())
                .filter(local -> local.index == load.var
                        && method.instructions.indexOf(local.start) <= at
                        && at <= method.instructions.indexOf(local.end))
                .map(local -> local.name)
                .findFirst()
                .orElse(load.var == 0 && (method.access & ACC_STATIC) == 0 ? "this" : "<local" + load.var + ">");
    }

    private static String signature(MethodInsnNode call) {
        return Stream.of(Type.getArgumentTypes(call.desc))
                .map(NullMessages::plain)
                .collect(Collectors.joining(", ", plain(Type.getObjectType(call.owner)) + "." + call.name + "(", ")"));
    }

    private static String plain(Type type) {
        return type.getClassName().replaceFirst("^java\\.lang\\.(?=(Object|String)\\b)", "");
    }
}
