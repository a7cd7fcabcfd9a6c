package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.host.files.AtomicFile;

/** Checks the files that a command is going to write before it does any work, so that a slip destroys nothing. */
final class Targets {
    private final Map<Path, String> taken = new LinkedHashMap<>();

    /** Notes a file that the command reads. */
    Targets reading(String what, Optional<Path> file) {
        file.ifPresent(path -> taken.put(path, what));
        return this;
    }

    /** Makes sure that an option's file, if it was given, can be written and is not needed for anything else. */
    Targets writing(String option, @Nullable Path file) throws IOException {
        if (file == null || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))) {
            return this;
        }
        for (Map.Entry<Path, String> other : taken.entrySet()) {
            if (same(file, other.getKey())) {
                throw new IOException(
                        option + " " + file + " would overwrite " + other.getValue() + ". Choose another name.");
            }
        }
        if (Files.exists(file) && file.toString().toLowerCase(Locale.ROOT).endsWith(".java")) {
            throw new IOException(option + " " + file + " would overwrite Java source. Choose another name.");
        }
        AtomicFile.open(file).close();
        taken.put(file, "the file of " + option);
        return this;
    }

    private static boolean same(Path one, Path other) throws IOException {
        return (Files.exists(one) && Files.exists(other))
                ? Files.isSameFile(one, other)
                : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
