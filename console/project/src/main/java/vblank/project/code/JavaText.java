package vblank.project.code;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told from source without compiling it, and so on every key. */
public final class JavaText {
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"\"\"(?s:.*?)(?:\"\"\"|\\z)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]|\\\\.){1,6}'");
    private static final Pattern BODY = Pattern.compile("(\\brecord\\s+\\w[^{;]*\\{)|\\)\\s*\\{");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import\\s+(?!static)([\\w.*]+)\\s*;");

    /**
     * A call that is still open at the caret.
     *
     * @param nameStart where the name before its bracket starts
     * @param argument the one that the caret is in, from 0
     */
    public record Call(int nameStart, String name, int argument) {}

    /** Text to put in at a place. */
    public record Insertion(int place, String text) {}

    private JavaText() {}

    public static int wordStart(String text, int place) {
        while (place > 0 && Character.isJavaIdentifierPart(text.charAt(place - 1))) {
            place--;
        }
        return place;
    }

    public static int wordEnd(String text, int place) {
        while (place < text.length() && Character.isJavaIdentifierPart(text.charAt(place))) {
            place++;
        }
        return place;
    }

    /** The same text, with spaces in place of its comments and quoted text. */
    static String codeOnly(String text) {
        return COMMENT_OR_LITERAL.matcher(text).replaceAll(found -> " ".repeat(found.end() - found.start()));
    }

    /** The same text, with spaces for the bodies of all methods but the one at a place. javac then has far less to do. */
    static String onlyMethodAt(String text, int place) {
        String code = codeOnly(text);
        StringBuilder kept = new StringBuilder(text);
        Matcher header = BODY.matcher(code);
        for (int from = 0; header.find(from); ) {
            int end = header.end();
            for (int depth = 1; depth > 0 && end < code.length(); end++) {
                depth += code.charAt(end) == '{' ? 1 : code.charAt(end) == '}' ? -1 : 0;
            }
            boolean isRecord = header.group(1) != null;
            if (!isRecord && (place < header.end() || place >= end) && end > header.end()) {
                kept.replace(header.end(), end - 1, " ".repeat(end - 1 - header.end()));
            }
            from = isRecord ? header.end() : end;
        }
        return kept.toString();
    }

    /** Whether what is typed here is code, and not part of a comment or a string. */
    public static boolean isCode(String text, int place) {
        return codeOnly(text.substring(0, place) + "x").endsWith("x");
    }

    public static Optional<Call> callAround(String text, int caret) {
        String code = codeOnly(text.substring(0, caret));
        int depth = 0;
        int commas = 0;
        for (int i = caret - 1; i >= 0 && ";{}".indexOf(code.charAt(i)) < 0; i--) {
            char c = code.charAt(i);
            depth += c == ')' ? 1 : c == '(' ? -1 : 0;
            commas += c == ',' && depth == 0 ? 1 : 0;
            if (depth < 0) {
                int start = wordStart(code, i);
                if (start < i) {
                    return Optional.of(new Call(start, code.substring(start, i), commas));
                }
                depth = 0;
            }
        }
        return Optional.empty();
    }

    /** Whether a line has a closing bracket for each one that opens. */
    public static boolean isBalanced(String line) {
        return codeOnly(line).chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum() <= 0;
    }

    /** Changes a name wherever it is a whole word of the code. */
    public static String rename(String text, String from, String to) {
        StringBuilder renamed = new StringBuilder(text);
        Matcher word = Pattern.compile("(?U)(?<![\\w$])" + Pattern.quote(from) + "(?![\\w$])")
                .matcher(codeOnly(text));
        for (int shift = 0; word.find(); shift += to.length() - from.length()) {
            renamed.replace(word.start() + shift, word.end() + shift, to);
        }
        return renamed.toString();
    }

    public static String packageOf(String text) {
        Matcher found = PACKAGE.matcher(text);
        return found.find() ? found.group(1) : "";
    }

    /** The line that lets a file use a class by its simple name, in its sorted place; empty if it already can. */
    public static Optional<Insertion> importOf(String className, String text) {
        String home = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (home.isEmpty() || home.equals("java.lang") || home.equals(packageOf(text))) {
            return Optional.empty();
        }
        String line = "import " + className + ";";
        Matcher start = PACKAGE.matcher(text);
        Insertion insertion =
                start.find() ? new Insertion(start.end(), "\n\n" + line) : new Insertion(0, line + "\n\n");
        boolean first = true;
        for (Matcher other = IMPORT.matcher(text); other.find(); first = false) {
            if (other.group(1).equals(className) || other.group(1).equals(home + ".*")) {
                return Optional.empty();
            } else if (other.group(1).compareTo(className) < 0) {
                insertion = new Insertion(other.end(), "\n" + line);
            } else if (first) {
                insertion = new Insertion(other.start(), line + "\n");
            }
        }
        return Optional.of(insertion);
    }
}
