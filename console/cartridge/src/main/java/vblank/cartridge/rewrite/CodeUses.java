package vblank.cartridge.rewrite;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The types, methods and strings that a cartridge's classes name. */
public final class CodeUses {

    /** Types as {@code vblank/api/Screen}, and methods as {@code vblank/api/Screen.clear(int)}. */
    private final Set<String> names = new HashSet<>();

    private final Set<String> strings = new HashSet<>();

    public CodeUses(Map<String, byte[]> classes) throws RefusedException {
        for (ClassNode node : ClassFiles.readAll(classes)) {
            names.add(String.valueOf(node.superName));
            names.addAll(node.interfaces);
            node.methods.forEach(method -> method.instructions.forEach(this::add));
        }
    }

    public Set<String> strings() {
        return strings;
    }

    public boolean calls(String type, String method) {
        return names.stream().anyMatch(name -> name.startsWith(type + "." + method + "("));
    }

    private void add(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            add(call.owner, call.name, call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
            names.add(field.owner);
        } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
            strings.add(text);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            for (Object argument : site.bsmArgs) {
                if (argument instanceof Handle method && method.getDesc().startsWith("(")) {
                    add(method.getOwner(), method.getName(), method.getDesc());
                }
            }
        }
    }

    private void add(String owner, String method, String descriptor) {
        names.add(owner);
        names.add(Arrays.stream(Type.getArgumentTypes(descriptor))
                .map(argument -> argument.getClassName().replaceFirst(".*\\.", ""))
                .collect(Collectors.joining(",", owner + "." + method + "(", ")")));
    }
}
