package vblank.cartridge.rewrite;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out a record's {@code equals}, {@code hashCode} and {@code toString} as one would by hand. The JDK makes
 * them at run time, out of the rewriter's sight, where an enum component would bring in its identity hash.
 */
final class RecordMethods {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String BUILDER = "java/lang/StringBuilder";

    private final ClassNode record;
    private final List<FieldNode> components;
    private final InstructionAdapter code;

    private RecordMethods(ClassNode record, MethodNode method) {
        this.record = record;
        components = record.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
                .toList();
        code = new InstructionAdapter(method);
    }

    static void spellOut(ClassNode record, MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof InvokeDynamicInsnNode site
                    && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                int line = Bytecode.line(site);
                method.instructions.clear();
                method.localVariables = null;
                Bytecode.markLine(method, line);
                RecordMethods methods = new RecordMethods(record, method);
                switch (site.name) {
                    case "equals" -> methods.writeEquals();
                    case "hashCode" -> methods.writeHashCode();
                    default -> methods.writeToString();
                }
                return;
            }
        }
    }

    private void writeEquals() {
        Label different = new Label();
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitTypeInsn(Opcodes.INSTANCEOF, record.name);
        code.ifeq(different);
        for (FieldNode component : components) {
            load(component);
            code.visitVarInsn(Opcodes.ALOAD, 1);
            code.visitTypeInsn(Opcodes.CHECKCAST, record.name);
            code.getfield(record.name, component.name, component.desc);
            String type = widened(component);
            if (type.equals(OBJECT)) {
                code.invokestatic(helper(type), "equals", "(" + type + type + ")Z", false);
                code.ifeq(different);
            } else if (type.equals("I")) {
                code.ificmpne(different);
            } else {
                code.invokestatic(helper(type), "compare", "(" + type + type + ")I", false);
                code.ifne(different);
            }
        }
        code.iconst(1);
        code.areturn(Type.BOOLEAN_TYPE);
        code.mark(different);
        code.visitFrame(Opcodes.F_NEW, 0, new Object[0], 0, new Object[0]);
        code.iconst(0);
        code.areturn(Type.BOOLEAN_TYPE);
    }

    private void writeHashCode() {
        code.iconst(0);
        for (FieldNode component : components) {
            code.iconst(31);
            code.mul(Type.INT_TYPE);
            load(component);
            String type = widened(component);
            if (!type.equals("I")) {
                code.invokestatic(helper(type), "hashCode", "(" + type + ")I", false);
            }
            code.add(Type.INT_TYPE);
        }
        code.areturn(Type.INT_TYPE);
    }

    private void writeToString() {
        String simpleName = record.innerClasses.stream()
                .filter(inner -> inner.name.equals(record.name))
                .map(inner -> inner.innerName)
                .findFirst()
                .orElse(record.name.substring(record.name.lastIndexOf('/') + 1));
        code.anew(Type.getObjectType(BUILDER));
        code.dup();
        code.aconst(simpleName + "[");
        code.invokespecial(BUILDER, "<init>", "(Ljava/lang/String;)V", false);
        String separator = "";
        for (FieldNode component : components) {
            code.aconst(separator + component.name + "=");
            append("Ljava/lang/String;");
            load(component);
            append(component.desc.equals("C") ? "C" : widened(component));
            separator = ", ";
        }
        code.iconst(']');
        append("C");
        code.invokevirtual(BUILDER, "toString", "()Ljava/lang/String;", false);
        code.areturn(Type.getType(String.class));
    }

    private void load(FieldNode component) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.getfield(record.name, component.name, component.desc);
    }

    private void append(String type) {
        code.invokevirtual(BUILDER, "append", "(" + type + ")L" + BUILDER + ";", false);
    }

    private static String widened(FieldNode component) {
        return switch (component.desc) {
            case "B", "S", "C", "I" -> "I";
            case "Z", "J", "F", "D" -> component.desc;
            default -> OBJECT;
        };
    }

    private static String helper(String type) {
        return switch (type) {
            case "Z" -> "java/lang/Boolean";
            case "J" -> "java/lang/Long";
            case "F" -> "java/lang/Float";
            case "D" -> "java/lang/Double";
            default -> "java/util/Objects";
        };
    }
}
