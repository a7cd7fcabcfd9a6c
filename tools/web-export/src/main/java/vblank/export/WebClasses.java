package vblank.export;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import vblank.web.Exports;

/** The classes of the browser player, among which are its patches and substitutes. */
final class WebClasses {
    static final List<Class<?>> ALL = find();

    private WebClasses() {}

    private static List<Class<?>> find() {
        try {
            Path home = Path.of(Exports.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return under(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return under(jar.getPath(""));
            }
        } catch (IOException | URISyntaxException | ClassNotFoundException e) {
            throw new IllegalStateException("the web toolchain is damaged", e);
        }
    }

    private static List<Class<?>> under(Path root) throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root.resolve("vblank/web"))) {
            for (Path file : files.sorted().toList()) {
                String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
                if (name.endsWith(".class")) {
                    classes.add(
                            Class.forName(name.replaceFirst("\\.class$", ""), false, Exports.class.getClassLoader()));
                }
            }
        }
        return classes;
    }
}
