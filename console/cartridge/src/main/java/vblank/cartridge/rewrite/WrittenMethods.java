package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.profile.SourceLine;

/** The methods that a game's author wrote, without those of its libraries or those that javac adds. */
public final class WrittenMethods {
    /** An empty constructor and a record's accessor are no longer than this. */
    private static final int TRIVIAL = 3;

    private WrittenMethods() {}

    /** The first line of each, as a profile names it. */
    public static List<SourceLine> in(Map<String, byte[]> classes) throws RefusedException {
        List<SourceLine> found = new ArrayList<>();
        for (ClassNode node : ClassFiles.readAll(classes)) {
            Desugaring.dropWhatNeverRuns(node);
            for (MethodNode method : Linker.isFromLibrary(node) ? List.<MethodNode>of() : node.methods) {
                List<AbstractInsnNode> code = Stream.of(method.instructions.toArray())
                        .filter(instruction -> instruction.getOpcode() >= 0)
                        .toList();
                if (!code.isEmpty() && !isAdded(node, method, code)) {
                    found.add(ProfiledTab.sourceLine(node, method, Bytecode.line(code.get(0))));
                }
            }
        }
        return found;
    }

    private static boolean isAdded(ClassNode node, MethodNode method, List<AbstractInsnNode> code) {
        boolean inRecord = node.superName.equals("java/lang/Record");
        return ((method.access | node.access) & Opcodes.ACC_SYNTHETIC) != 0
                || method.name.equals("<clinit>")
                || (Bytecode.isEnum(node) && method.name.matches("values|valueOf|<init>"))
                || ((inRecord || method.name.equals("<init>")) && code.size() <= TRIVIAL)
                || (inRecord
                        && code.get(code.size() - 2) instanceof InvokeDynamicInsnNode site
                        && site.name.equals("equals"));
    }
}
