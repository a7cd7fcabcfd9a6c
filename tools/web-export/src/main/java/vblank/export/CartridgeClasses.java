package vblank.export;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.rom.Rom;
import vblank.web.SourcePlace;

/** A cartridge's metered classes, made to note their place in the source as they run. */
final class CartridgeClasses {
    private final Map<String, ClassNode> nodes = new TreeMap<>();
    private final List<String> methods = new ArrayList<>();
    private final List<String> mainClasses = new ArrayList<>();

    CartridgeClasses(Collection<Rom> roms) {
        for (Rom rom : roms) {
            mainClasses.add(rom.manifest().main());
            rom.code().classFiles().forEach((name, file) -> nodes.put(name, PageClassPath.read(file)));
        }
        nodes.values().forEach(node -> node.methods.forEach(method -> notePlaces(node, method)));
    }

    List<String> mainClasses() {
        return mainClasses;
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

    static String sourceFile(ClassNode node) {
        return node.sourceFile == null ? Type.getObjectType(node.name).getClassName() : node.sourceFile;
    }

    /** Notes the place where a line starts, and again after a call, which may have noted others. */
    private void notePlaces(ClassNode node, MethodNode method) {
        methods.add(String.join("\t", Type.getObjectType(node.name).getClassName(), method.name, sourceFile(node)));
        int place = 0;
        boolean noted = true;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                place = methods.size() << SourcePlace.LINE_BITS | number.line;
                noted = false;
            } else if (!noted && mayThrow(instruction.getOpcode())) {
                String owner = Type.getInternalName(SourcePlace.class);
                method.instructions.insertBefore(instruction, new LdcInsnNode(place));
                method.instructions.insertBefore(instruction, new FieldInsnNode(Opcodes.PUTSTATIC, owner, "now", "I"));
                noted = true;
            }
            if (instruction instanceof FrameNode
                    || (instruction instanceof MethodInsnNode call && !call.owner.startsWith("vblank/cartridge/"))) {
                noted = false;
            }
        }
    }

    private static boolean mayThrow(int opcode) {
        return (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (opcode >= Opcodes.IDIV && opcode <= Opcodes.LREM)
                || (opcode >= Opcodes.GETFIELD && opcode <= Opcodes.CHECKCAST);
    }
}
