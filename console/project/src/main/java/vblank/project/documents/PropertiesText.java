package vblank.project.documents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and sets one line of {@code cartridge.properties}, and leaves the rest as its author wrote it. */
public final class PropertiesText {
    private PropertiesText() {}

    /** The value as it stands in the file, or empty. */
    public static String get(String text, String key) {
        Matcher line = line(text, key);
        return line.find() ? line.group(1).replace("\\\\", "\\").replace("\\\"", "\"") : "";
    }

    public static String with(String text, String key, String value) {
        String escaped = value.replace("\\", "\\\\").replace('\n', ' ').replaceFirst("^\"", "\\\\\"");
        Matcher line = line(text, key);
        if (line.find()) {
            return text.substring(0, line.start(1)) + escaped + text.substring(line.end(1));
        }
        return value.isEmpty()
                ? text
                : text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + key + "=" + escaped + "\n";
    }

    private static Matcher line(String text, String key) {
        return Pattern.compile("(?im)^\\h*" + key + "\\h*[=:]\\h*(.*)").matcher(text);
    }
}
