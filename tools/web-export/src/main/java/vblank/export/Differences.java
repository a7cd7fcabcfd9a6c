package vblank.export;

import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.rom.LoadException;

/** Finds the calls that differences.txt lists: those that a page has, but that would not do what they do on the desktop. */
final class Differences {
    private static final String NOTE = "note: ";
    private static final List<Rule> RULES = Stream.of(HtmlPage.text("/vblank/export/differences.txt")
                    .replaceAll("(?m)^#.*\n", "")
                    .strip()
                    .split("\n\n"))
            .map(paragraph -> paragraph.split("\n> ", 2))
            .map(parts -> new Rule(Pattern.compile(parts[0].strip().replaceAll("\\s+", "|")), parts[1]))
            .toList();

    private record Rule(Pattern names, String text) {}

    private Differences() {}

    /** Refuses what differs in its result, and prints a note on what differs only in its wording. */
    static void check(Collection<ClassNode> classes, PrintStream notes) throws LoadException {
        Set<Refusal> refused = new TreeSet<>();
        Set<Refusal> noted = new TreeSet<>();
        for (ClassNode node : classes) {
            String file = CartridgeClasses.sourceFile(node);
            for (MethodNode method : node.methods) {
                uses(
                        method,
                        (line, use) -> rule(use)
                                .ifPresent(text -> (text.startsWith(NOTE) ? noted : refused)
                                        .add(new Refusal(file, line, shortName(use) + " " + text.replace(NOTE, "")))));
            }
        }
        if (!refused.isEmpty()) {
            throw LoadException.refused(Refusal.lines(refused));
        }
        noted.forEach(note -> notes.println("Note: " + note));
    }

    /** The refusal of something that a page does not have at all. */
    static Refusal missing(String file, int line, String name) {
        return new Refusal(
                file, line, shortName(name) + " " + rule("missing:" + name).orElseThrow());
    }

    private static void uses(MethodNode method, BiConsumer<Integer, String> user) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
                for (var block : method.tryCatchBlocks) {
                    if (block.type != null && block.handler.equals(number.start)) {
                        user.accept(line, "catch:" + block.type.replace('/', '.'));
                    }
                }
            } else if (instruction instanceof MethodInsnNode call) {
                user.accept(line, call.owner.replace('/', '.') + "." + call.name + call.desc);
            }
        }
    }

    private static Optional<String> rule(String use) {
        return RULES.stream()
                .filter(rule -> rule.names().matcher(use).lookingAt())
                .map(Rule::text)
                .findFirst();
    }

    /** Such as {@code Random.nextExponential} or {@code new BigInteger}. */
    private static String shortName(String use) {
        return use.replaceFirst("\\(.*", "")
                .replaceFirst("^(catch:)?([a-z]+\\.)*", "")
                .replaceFirst("(.*)\\.<init>", "new $1");
    }
}
