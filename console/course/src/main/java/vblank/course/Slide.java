package vblank.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

/**
 * A cartridge in one Java file: a few lines to teach from, and under them the scenery that shows what they do.
 *
 * @param source the whole file
 */
public record Slide(String source) {
    private static final String SCENERY = "// The rest of this file is scenery.";
    private static final Pattern MAIN_CLASS = Pattern.compile("(?m)^public class (\\w+)");

    /** Some lines of a file, and the number of the first. */
    public record Excerpt(String text, int firstLine) {}

    /** Joins parts from the resource folder: the one that is taught, and its scenery. */
    public static Slide of(String taught, String... scenery) {
        String rest = Stream.of(scenery).map(Slide::part).collect(Collectors.joining("\n"));
        return new Slide(
                CourseFiles.IMPORTS + "\n" + part(taught) + (rest.isEmpty() ? "" : "\n" + SCENERY + "\n\n" + rest));
    }

    private static String part(String name) {
        return CourseFiles.text(name + ".java.txt");
    }

    /** The name of the cartridge's class, and so of its file. */
    public String name() {
        Matcher main = MAIN_CLASS.matcher(source);
        return main.find() ? main.group(1) : "Slide";
    }

    /** The lines between the imports and first comment, and the scenery. Of the cartridge's own class, only the body. */
    public Excerpt excerpt() {
        List<String> lines =
                source.lines().takeWhile(line -> !line.equals(SCENERY)).toList();
        int from = (int) lines.stream()
                .takeWhile(line -> line.isBlank() || line.startsWith("import ") || line.startsWith("//"))
                .count();
        String text = String.join("\n", lines.subList(from, lines.size())).stripTrailing();
        int bodyStart = text.indexOf("{\n") + 2;
        int bodyEnd = text.indexOf("\n}");
        if (text.startsWith("public class") && bodyEnd == text.length() - 2 && bodyStart == text.indexOf('\n') + 1) {
            return new Excerpt(
                    text.substring(bodyStart, Math.max(bodyStart, bodyEnd)).stripIndent(), from + 2);
        }
        return new Excerpt(text, from + 1);
    }

    /** Compiles it, just as a user's own file is compiled. */
    public Rom load() throws LoadException {
        String file = name() + ".java";
        return ScratchFolder.load(Map.of(file, source.getBytes(UTF_8)), file);
    }
}
