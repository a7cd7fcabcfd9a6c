package vblank.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;

/**
 * A cartridge in one Java file: a few lines to teach from, and under them the scenery that shows what they do.
 *
 * @param source the whole file
 */
public record Slide(String source) {
    private static final String IMPORTS = "import java.util.*;\nimport java.util.function.*;\nimport vblank.api.*;\n\n";
    private static final String SCENERY = "// The rest of this file is scenery.";
    private static final Pattern MAIN_CLASS = Pattern.compile("(?m)^public class (\\w+)");

    /** Some lines of a file, and the number of the first. */
    public record Excerpt(String text, int firstLine) {}

    /** Joins parts from the resource folder: the one that is taught, and its scenery. */
    public static Slide of(String taught, String... scenery) {
        return of(List.of(taught), List.of(scenery));
    }

    public static Slide of(List<String> taught, List<String> scenery) {
        String rest = scenery.isEmpty()
                ? ""
                : Stream.concat(
                                Stream.of("\n" + SCENERY + "\n"),
                                scenery.stream().map(Slide::part))
                        .collect(Collectors.joining("\n"));
        return new Slide(IMPORTS + taught.stream().map(Slide::part).collect(Collectors.joining()) + rest);
    }

    private static String part(String name) {
        try (InputStream in = Slide.class.getResourceAsStream("/vblank/course/" + name + ".java.txt")) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The name of the cartridge's class, and so of its file. */
    public String name() {
        Matcher main = MAIN_CLASS.matcher(source);
        return main.find() ? main.group(1) : "Slide";
    }

    /** The lines between the imports and the scenery. Of the cartridge's own class, only the body. */
    public Excerpt excerpt() {
        List<String> lines =
                source.lines().takeWhile(line -> !line.equals(SCENERY)).toList();
        int from = (int) lines.stream()
                .takeWhile(line -> line.isBlank() || line.startsWith("import "))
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
        try {
            Path folder = Files.createTempDirectory("vblank-slide");
            Path file = folder.resolve(name() + ".java");
            try {
                return Cartridges.load(Files.writeString(file, source));
            } finally {
                Files.deleteIfExists(file);
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw LoadException.unreadable("a temporary folder", e);
        }
    }
}
