package vblank.export;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.rom.Rom;
import vblank.web.SourcePlace;

/** A cartridge's metered classes, made to note their place in the source as they run. */
final class CartridgeClasses {
    private static final String PLACE = Type.getInternalName(SourcePlace.class);

    private final Map<String, ClassNode> nodes = new TreeMap<>();
    private final List<String> methods = new ArrayList<>();
    private final Checks checks = new Checks();

    CartridgeClasses(Rom rom) {
        rom.code().classFiles().forEach((name, file) -> nodes.put(name, PageClassPath.read(file)));
        nodes.values().forEach(node -> node.methods.forEach(method -> notePlaces(node, method)));
    }

    Collection<ClassNode> nodes() {
        return nodes.values();
    }

    Optional<ClassNode> named(String binaryName) {
        return Optional.ofNullable(nodes.get(binaryName));
    }

    /** The text of {@link PageFiles#METHODS}. */
    String methods() {
        return String.join("\n", methods);
    }

    String nullMessages() {
        return checks.messages();
    }

    static String sourceFile(ClassNode node) {
        return node.sourceFile == null ? Type.getObjectType(node.name).getClassName() : node.sourceFile;
    }

    /** Notes the place where a line starts or is jumped into, and the caller's place on the way in and out. */
    private void notePlaces(ClassNode node, MethodNode method) {
        if (Stream.of(method.instructions.toArray()).noneMatch(instruction -> mayThrow(instruction.getOpcode()))) {
            return;
        }
        methods.add(String.join("\t", Type.getObjectType(node.name).getClassName(), method.name, sourceFile(node)));
        int depth = method.maxLocals++;
        checks.addTo(node.name, method);
        InsnList code = method.instructions;
        Set<LabelNode> handlers =
                method.tryCatchBlocks.stream().map(block -> block.handler).collect(Collectors.toSet());
        int place = 0;
        boolean noted = true;
        boolean caught = false;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (caught && opcode >= 0) {
                code.insertBefore(instruction, new VarInsnNode(Opcodes.ILOAD, depth));
                code.insertBefore(instruction, new FieldInsnNode(Opcodes.PUTSTATIC, PLACE, "depth", "I"));
            }
            caught = opcode < 0 && (caught || handlers.contains(instruction));
            if (instruction instanceof LineNumberNode number) {
                place = methods.size() << SourcePlace.LINE_BITS | number.line;
                noted = false;
            } else if (instruction instanceof FrameNode) {
                noted = false;
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                code.insertBefore(instruction, call("leave"));
            } else if (!noted && mayThrow(opcode)) {
                code.insertBefore(instruction, new LdcInsnNode(place));
                code.insertBefore(instruction, new FieldInsnNode(Opcodes.PUTSTATIC, PLACE, "now", "I"));
                noted = true;
            }
        }
        code.insert(new VarInsnNode(Opcodes.ISTORE, depth));
        code.insert(new FieldInsnNode(Opcodes.GETSTATIC, PLACE, "depth", "I"));
        code.insert(call("enter"));
    }

    private static MethodInsnNode call(String name) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, PLACE, name, "()V");
    }

    private static boolean mayThrow(int opcode) {
        return (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (opcode >= Opcodes.IDIV && opcode <= Opcodes.LREM)
                || (opcode >= Opcodes.GETFIELD && opcode <= Opcodes.CHECKCAST);
    }
}
