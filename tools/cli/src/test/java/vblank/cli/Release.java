package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that each release made, which are never changed. Without a number, they are those of 1.0. */
final class Release {
    private Release() {}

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
