package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds a colour such as {@code 0xFF8800} that is given to a drawing call, where only its lowest byte counts. */
public final class ColourConstants {
    /** The calls whose last argument is a colour, unless a scale follows it. */
    private static final Pattern DRAWING = Pattern.compile(
            "vblank/api/(Screen|Canvas)\\.(clear|pixel|line|(fill)?(rect|circle|triangle|ellipse|polygon)|\\w*text)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern SCALED_TEXT = Pattern.compile("(text|centredText)\\(Ljava/lang/String;IIII\\)V");

    /** For each field and local variable, the constant that it is given, if it is never given anything else. */
    private final Map<List<Object>, Optional<Integer>> variables = new HashMap<>();

    private ColourConstants() {}

    /** A sentence for each, beginning with its file and line. */
    public static List<String> in(Map<String, byte[]> classes) throws RefusedException {
        List<ClassNode> nodes = ClassFiles.readAll(classes);
        var constants = new ColourConstants();
        nodes.forEach(node -> node.methods.forEach(constants::noteVariables));
        List<String> found = new ArrayList<>();
        for (ClassNode node : nodes) {
            for (MethodNode method : node.methods) {
                for (AbstractInsnNode call : method.instructions) {
                    constants
                            .value(colourArgument(call), method)
                            .filter(colour -> Math.abs((long) colour) > 255)
                            .ifPresent(colour -> found.add(String.format(
                                    Locale.ROOT,
                                    "%s:%d: a colour is a palette index from 0 to 255, so 0x%06X is drawn as colour %d."
                                            + " Use console.palette().nearest(0x%06X), or a name such as Palette.ORANGE.",
                                    ClassFiles.sourceFile(node),
                                    Bytecode.line(call),
                                    colour,
                                    colour & 0xFF,
                                    colour & 0xFFFFFF)));
                }
            }
        }
        return found.stream().distinct().toList();
    }

    private static @Nullable AbstractInsnNode colourArgument(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call
                && DRAWING.matcher(call.owner + "." + call.name).matches())) {
            return null;
        }
        AbstractInsnNode last = before(call);
        if (last == null || !SCALED_TEXT.matcher(call.name + call.desc).matches()) {
            return last;
        }
        boolean scaleIsOneInstruction = last.getOpcode() <= Opcodes.ILOAD || last.getOpcode() == Opcodes.GETSTATIC;
        return scaleIsOneInstruction ? before(last) : null;
    }

    private static @Nullable AbstractInsnNode before(AbstractInsnNode instruction) {
        AbstractInsnNode previous = instruction.getPrevious();
        return previous == null || previous.getOpcode() >= 0 ? previous : before(previous);
    }

    private void noteVariables(MethodNode method) {
        for (AbstractInsnNode store : method.instructions) {
            if (List.of(Opcodes.ISTORE, Opcodes.PUTFIELD, Opcodes.PUTSTATIC).contains(store.getOpcode())) {
                variables.merge(
                        variable(store, method),
                        constant(before(store)),
                        (one, other) -> one.equals(other) ? one : Optional.empty());
            }
        }
    }

    private Optional<Integer> value(@Nullable AbstractInsnNode load, MethodNode method) {
        return load != null
                        && List.of(Opcodes.ILOAD, Opcodes.GETFIELD, Opcodes.GETSTATIC)
                                .contains(load.getOpcode())
                ? variables.getOrDefault(variable(load, method), Optional.empty())
                : constant(load);
    }

    private static List<Object> variable(AbstractInsnNode access, MethodNode method) {
        return access instanceof FieldInsnNode field
                ? List.of(field.owner, field.name)
                : List.of(method, ((VarInsnNode) access).var);
    }

    private static Optional<Integer> constant(@Nullable AbstractInsnNode push) {
        if (push instanceof LdcInsnNode large && large.cst instanceof Integer value) {
            return Optional.of(value);
        }
        return push instanceof IntInsnNode small ? Optional.of(small.operand) : Optional.empty();
    }
}
