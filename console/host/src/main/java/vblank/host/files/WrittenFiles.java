package vblank.host.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;

/** Tells an earlier output, which may be replaced, from a file that a person has made or edited, by a list of digests. */
final class WrittenFiles {
    private final Path list;

    WrittenFiles(Path dataFolder) {
        list = dataFolder.resolve("written.txt");
    }

    /** Copies a file that holds something which Vblank did not write, as {@code marks.kept-1.csv} for {@code marks.csv}. */
    Optional<Path> keepIfEdited(Path file) throws IOException {
        if (!Files.exists(file) || Files.size(file) == 0 || isListed(Digest.of(Files.readAllBytes(file)))) {
            return Optional.empty();
        }
        String name = Disk.name(file);
        String stem = Names.stem(name);
        for (int n = 1; ; n++) {
            Path copy = file.resolveSibling(stem + ".kept-" + n + name.substring(stem.length()));
            if (!Files.exists(copy)) {
                AtomicFile.write(copy, out -> Files.copy(file, out));
                return Optional.of(copy);
            }
        }
    }

    void note(Path file) {
        try {
            String digest = Digest.of(Files.readAllBytes(file));
            if (!isListed(digest)) {
                Files.createDirectories(list.resolveSibling(""));
                Files.writeString(list, digest + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        } catch (IOException notWritten) {
            // A file that is missing from the list is only kept once too often.
        }
    }

    private boolean isListed(String digest) {
        try {
            return Files.readString(list, StandardCharsets.ISO_8859_1).contains(digest);
        } catch (IOException noList) {
            return false;
        }
    }
}
