package vblank.project.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A list, kept in a built folder, from which a later build can tell whether anyone has changed that folder. */
final class Checksums {
    private Checksums() {}

    static void write(Path folder, String list) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String name : names(folder, list)) {
            lines.add(line(folder, name));
        }
        Files.write(folder.resolve(list), lines);
    }

    /** The first file that is not as the list has it. With no list, that is any file. */
    static Optional<String> firstDifference(Path folder, String list) throws IOException {
        Path file = folder.resolve(list);
        List<String> lines = Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
        for (String name : names(folder, list)) {
            if (!lines.contains(line(folder, name))) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    private static List<String> names(Path folder, String list) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .map(path -> folder.relativize(path).toString().replace('\\', '/'))
                    .filter(name -> !name.equals(list) && !name.endsWith(".DS_Store"))
                    .sorted()
                    .toList();
        }
    }

    private static String line(Path folder, String name) throws IOException {
        Path file = folder.resolve(name);
        CRC32 sum = new CRC32();
        if (Files.isSymbolicLink(file)) {
            sum.update(Files.readSymbolicLink(file).toString().getBytes(UTF_8));
        } else if (Files.isRegularFile(file)) {
            sum.update(Files.readAllBytes(file));
        }
        return Long.toHexString(sum.getValue()) + " " + name;
    }
}
