package vblank.project.code;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds and replaces plain text. */
public record Search(String wanted, boolean matchCase, boolean wholeWords) {
    /** One place. Its line counts from 1, and its start and end from the start of the file. */
    public record Hit(Path file, int line, int start, int end, String lineText) {}

    public void addHits(Path file, String text, List<Hit> hits, int most) {
        int line = 1;
        int counted = 0;
        for (Matcher found = matcher(text); hits.size() < most && found.find(); ) {
            for (; counted < found.start(); counted++) {
                line += text.charAt(counted) == '\n' ? 1 : 0;
            }
            int from = Math.max(found.start() - 100, text.lastIndexOf('\n', found.start()) + 1);
            String shown =
                    text.substring(from, Math.min(text.length(), from + 200)).split("\n", 2)[0];
            hits.add(new Hit(file, line, found.start(), found.end(), shown.strip()));
        }
    }

    public String replaceAll(String text, String replacement) {
        return matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
    }

    /** Changes nothing if the text has changed since the hit was found. */
    public String replace(String text, Hit hit, String replacement) {
        Matcher found = matcher(text);
        return hit.start <= text.length() && found.find(hit.start) && found.start() == hit.start
                ? text.substring(0, hit.start) + replacement + text.substring(found.end())
                : text;
    }

    private Matcher matcher(String text) {
        String quoted = wanted.isEmpty() ? "(?!)" : Pattern.quote(wanted);
        return Pattern.compile((matchCase ? "(?U)" : "(?iU)") + (wholeWords ? "(?<!\\w)" + quoted + "(?!\\w)" : quoted))
                .matcher(text);
    }
}
