package vblank.cartridge.rewrite;

import java.util.List;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A switch on patterns asks Java 21 for the number of the first case that fits a value. This writes that search out as
 * a method. It takes the value and the case to start from, which is not 0 after a guard has failed, and gives -1 for null.
 */
final class PatternSwitches {
    private PatternSwitches() {}

    static void spellOut(ClassNode node) {
        for (MethodNode method : List.copyOf(node.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
                    // Named like a lambda, so that a profile counts it with the method that it is in.
                    String name = "lambda$" + (method.name.startsWith("<") ? "new" : method.name) + "$$"
                            + node.methods.size();
                    node.methods.add(search(name, site));
                    method.instructions.set(
                            site,
                            new MethodInsnNode(
                                    Opcodes.INVOKESTATIC, node.name, name, site.desc, Bytecode.isInterface(node)));
                }
            }
        }
    }

    private static MethodNode search(String name, InvokeDynamicInsnNode site) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        var method = new MethodNode(access, name, site.desc, null, null);
        Bytecode.markLine(method, Bytecode.line(site));
        var code = new InstructionAdapter(method);
        Type selector = Type.getArgumentTypes(site.desc)[0];
        for (int i = -1; i < site.bsmArgs.length; i++) {
            Label next = new Label();
            if (i < 0) {
                code.load(0, selector);
                code.ifnonnull(next);
            } else {
                code.load(1, Type.INT_TYPE);
                code.iconst(i);
                code.ificmpgt(next);
                test(code, site.bsmArgs[i], selector, site.name.equals("enumSwitch"), next);
            }
            code.iconst(i);
            code.areturn(Type.INT_TYPE);
            code.mark(next);
            code.visitFrame(Opcodes.F_NEW, 2, new Object[] {selector.getInternalName(), Opcodes.INTEGER}, 0, null);
        }
        code.iconst(site.bsmArgs.length);
        code.areturn(Type.INT_TYPE);
        return method;
    }

    private static void test(InstructionAdapter code, Object label, Type selector, boolean onEnum, Label otherwise) {
        code.load(0, selector);
        if (label instanceof Type type) {
            code.instanceOf(type);
            code.ifeq(otherwise);
        } else if (label instanceof ConstantDynamic constant) {
            // This is EnumDesc.of(ClassDesc.of("game.Suit"), "HEARTS").
            var owner = (ConstantDynamic) constant.getBootstrapMethodArgument(1);
            Type type = Type.getObjectType(((String) owner.getBootstrapMethodArgument(1)).replace('.', '/'));
            testEnum(code, type, (String) constant.getBootstrapMethodArgument(2), otherwise);
        } else if (onEnum) {
            testEnum(code, selector, (String) label, otherwise);
        } else if (label instanceof Integer number) {
            // The value is a Character, Byte, Short or Integer, and each of those is its own hash code.
            code.invokevirtual("java/lang/Object", "hashCode", "()I", false);
            code.iconst(number);
            code.ificmpne(otherwise);
        } else {
            code.aconst(label);
            code.invokevirtual("java/lang/Object", "equals", "(Ljava/lang/Object;)Z", false);
            code.ifeq(otherwise);
        }
    }

    private static void testEnum(InstructionAdapter code, Type type, String constant, Label otherwise) {
        code.getstatic(type.getInternalName(), constant, type.getDescriptor());
        code.ifacmpne(otherwise);
    }
}
