package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files that each release made, which are never changed. Without a number, they are those of 1.0. */
final class Release {
    private Release() {}

    static List<String> all() throws IOException {
        try (Stream<Path> folders = Files.list(file("", ""))) {
            return folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    static Path file(String name) {
        return file("1.0", name);
    }

    static Path file(String release, String name) {
        return Path.of("src", "test", "releases", release, name);
    }

    static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(file(name));
    }
}
