package vblank.project.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;

/** Where work goes when it cannot be in its own file. No build reads either place. */
final class SpareCopies {
    private final Path project;

    /** In the user's data folder, which may be on a disk that still has room. */
    private final Path unsaved;

    SpareCopies(Path project, Path dataFolder) {
        this.project = project;
        unsaved = dataFolder.resolve(
                "unsaved/" + UUID.nameUUIDFromBytes(project.toString().getBytes(UTF_8)));
    }

    /** Keeps a version in the project's {@code conflicts} folder, once, and gives the copy. */
    Path keep(Path file, FileBytes contents) throws IOException {
        String name = Disk.name(file);
        for (int number = 1; ; number++) {
            Path copy = project.resolve("conflicts/" + Names.stem(name) + "-" + number + Names.ending(name));
            FileBytes there = FileBytes.read(copy);
            if (there.equals(FileBytes.ABSENT)) {
                contents.writeTo(copy);
                return copy;
            } else if (there.equals(contents)) {
                return copy;
            }
        }
    }

    /** Where the text of a file waits while that file cannot be written. */
    Path rescue(Path file) {
        return unsaved.resolve(project.relativize(file));
    }

    /** The files that have such a copy. */
    List<Path> rescued() throws IOException {
        if (!Files.isDirectory(unsaved)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(unsaved)) {
            return all.filter(copy ->
                            Files.isRegularFile(copy) && !Disk.name(copy).startsWith(".vblank-"))
                    .map(copy -> project.resolve(unsaved.relativize(copy)))
                    .toList();
        }
    }
}
