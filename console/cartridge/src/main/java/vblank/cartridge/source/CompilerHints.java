package vblank.cartridge.source;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds to javac's errors what javac cannot know: which import, library or JDK would mend them. */
final class CompilerHints {
    private static final Pattern UNKNOWN_CLASS = Pattern.compile("symbol: +(?:class|variable) ([A-Z]\\w*)");
    private static final Pattern UNKNOWN_PACKAGE =
            Pattern.compile("package (?!javax?\\.|javafx\\.|vblank\\.)[a-z]\\w*(\\.\\w+)* does not exist\nimport");

    /** javac's advice, which nobody can follow here. */
    private static final Pattern OPTION = Pattern.compile("\n *\\(use (--enable-preview|-source)[^\n]*");

    /** What an older javac says of newer Java, or shows in the line that it quotes. */
    private record Newer(int version, Pattern signs) {
        Newer(int version, String... signs) {
            this(version, Pattern.compile(String.join("|", signs)));
        }
    }

    private static final List<Newer> NEWEST_FIRST = List.of(
            new Newer(
                    25,
                    "must be first statement in constructor",
                    "import module ",
                    "symbol: +variable IO\\b",
                    "unnamed (classes|variables) are",
                    "'_' is a keyword",
                    "wrong version 6[6-9]"),
            new Newer(
                    21,
                    "(patterns in switch statements|null in switch cases) (are|is) a preview",
                    "(instanceof|case) +[A-Z][\\w.<>]*\\(",
                    "symbol: +(class Sequenced|variable TAU\\b)",
                    "symbol: +method ((get|add|remove|put)(First|Last)|reversed|clamp|ceilDiv|ceilMod|(first|last)Entry)\\(.*\n"
                            + " *location: .*(List|Deque|Set|Map|Stack|Vector|Math)\\b",
                    "wrong version 6[2-5]"));

    private CompilerHints() {}

    /** Takes the version of the JDK that gave the errors. */
    static String addTo(String errors, int jdk) {
        Set<String> hints = new TreeSet<>();
        for (Matcher unknown = UNKNOWN_CLASS.matcher(errors); unknown.find(); ) {
            for (String library : List.of("vblank.api", "vblank.kit", "vblank.parts")) {
                String file = "/" + library.replace('.', '/') + "/" + unknown.group(1) + ".class";
                if (CompilerHints.class.getResource(file) != null) {
                    hints.add("\nHint: add \"import " + library + ".*;\" at the top of the file.");
                }
            }
        }
        if (UNKNOWN_PACKAGE.matcher(errors).find()) {
            hints.add("\nHint: if that package is a library's, put its jar in the lib folder of a project."
                    + " Vblank does not fetch what pom.xml lists.");
        }
        NEWEST_FIRST.stream()
                .filter(newer ->
                        newer.version > jdk && newer.signs.matcher(errors).find())
                .findFirst()
                .ifPresent(newer -> hints.add("\nHint: this code needs JDK " + newer.version
                        + " or newer, and Vblank is running on JDK " + jdk + ". The ROM will still play on Java 17."));
        return OPTION.matcher(errors).replaceAll("") + String.join("", hints);
    }
}
