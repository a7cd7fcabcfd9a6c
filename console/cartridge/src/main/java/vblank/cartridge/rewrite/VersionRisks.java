package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the patterns in a cartridge's strings whose meaning depends on the JDK's version, and which nothing replaces. */
public final class VersionRisks {
    /** A backslash that is not itself escaped. */
    private static final String ESCAPE = "(?<!\\\\)(\\\\\\\\)*\\\\";

    private static final Pattern WORD_BOUNDARY = Pattern.compile(ESCAPE + "[bB]");
    private static final Pattern GRAPHEME = Pattern.compile(ESCAPE + "X");

    private VersionRisks() {}

    /** A sentence for each, beginning with its file and line. */
    public static List<String> in(Map<String, byte[]> classes) throws RefusedException {
        List<String> risks = new ArrayList<>();
        for (ClassNode node : ClassFiles.readAll(classes)) {
            for (MethodNode method : node.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    constants(instruction)
                            .flatMap(constant -> constant instanceof String text ? risk(text).stream() : Stream.empty())
                            .forEach(risk -> risks.add(
                                    ClassFiles.sourceFile(node) + ":" + Bytecode.line(instruction) + ": " + risk));
                }
            }
        }
        return risks.stream().distinct().toList();
    }

    private static Stream<Object> constants(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode site) {
            return Stream.of(site.bsmArgs);
        }
        return instruction instanceof LdcInsnNode constant ? Stream.of(constant.cst) : Stream.empty();
    }

    private static Optional<String> risk(String text) {
        if (WORD_BOUNDARY.matcher(text).find() && !text.contains("(?U)")) {
            return Optional.of("in a regular expression, \\b takes an accented letter for part of a word only before "
                    + "Java 19, so the run can depend on the JDK. Start the pattern with (?U).");
        }
        return GRAPHEME.matcher(text).find()
                ? Optional.of(
                        "in a regular expression, \\X follows the JDK's version of Unicode, so the run can depend on the JDK.")
                : Optional.empty();
    }
}
