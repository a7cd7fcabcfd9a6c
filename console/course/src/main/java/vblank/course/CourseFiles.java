package vblank.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;

/** The lessons and exercises that come with Vblank, in the resource folder {@code vblank/course}. */
public final class CourseFiles {
    /** The Java files there leave these out. */
    public static final String IMPORTS = "import java.util.*;\nimport java.util.function.*;\nimport vblank.api.*;\n";

    private static final String ROOT = "vblank/course/";

    private CourseFiles() {}

    public static String text(String name) {
        try (InputStream in = CourseFiles.class.getResourceAsStream("/" + ROOT + name)) {
            return TypedText.decode(Objects.requireNonNull(in, name).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files under a folder by their names from it. Each {@code .java.txt} comes as a whole Java file. */
    public static SortedMap<String, byte[]> under(String folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String name : names()) {
            if (name.startsWith(folder)) {
                String text = text(name);
                String imports =
                        !name.endsWith(".java.txt") ? "" : text.startsWith("import ") ? IMPORTS : IMPORTS + "\n";
                files.put(
                        name.substring(folder.length()).replace(".java.txt", ".java"),
                        (imports + text).getBytes(UTF_8));
            }
        }
        return files;
    }

    private static List<String> names() {
        try {
            URL landmark = Objects.requireNonNull(CourseFiles.class.getResource("Face.java.txt"));
            if (landmark.openConnection() instanceof JarURLConnection jar) {
                return jar.getJarFile().stream()
                        .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(ROOT))
                        .map(entry -> entry.getName().substring(ROOT.length()))
                        .toList();
            }
            return List.copyOf(
                    Disk.tree(Path.of(landmark.toURI()).resolveSibling("")).keySet());
        } catch (IOException | URISyntaxException | LoadException e) {
            throw new IllegalStateException(e);
        }
    }
}
