package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that release 1.0 made. They are never changed; a later format gets a folder of its own. */
final class Release {
    private Release() {}

    static Path file(String name) {
        return Path.of("src", "test", "releases", "1.0", name);
    }

    static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(file(name));
    }
}
