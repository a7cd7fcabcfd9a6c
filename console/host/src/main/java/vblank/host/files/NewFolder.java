package vblank.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.FileTrouble;

/** Fills a new or empty folder: all of the files or none, and never over another. */
public final class NewFolder {
    /** What Git, an IDE or a file manager leaves in a folder that its owner would still call empty. */
    private static final Pattern UNSEEN =
            Pattern.compile("(?i)\\.git|\\.idea|\\.vscode|\\.DS_Store|Thumbs\\.db|desktop\\.ini");

    /** Newest first, which is the order to delete them in. */
    private final Deque<Path> made = new ArrayDeque<>();

    private NewFolder() {}

    public static void write(Path folder, Map<String, byte[]> files) throws IOException {
        NewFolder writer = new NewFolder();
        Optional<String> obstacle;
        try {
            obstacle = obstacle(folder);
            if (obstacle.isEmpty()) {
                writer.fill(folder, files);
            }
        } catch (IOException e) {
            writer.undo(e);
            throw new IOException("Cannot make " + folder + ": " + FileTrouble.reason(e) + ".", e);
        }
        if (obstacle.isPresent()) {
            throw new IOException(folder + " " + obstacle.get() + ". Name a new or an empty folder.");
        }
    }

    private static Optional<String> obstacle(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Files.exists(folder, LinkOption.NOFOLLOW_LINKS) ? Optional.of("is a file") : Optional.empty();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.map(child -> child.getFileName().toString())
                    .filter(name -> !UNSEEN.matcher(name).matches())
                    .sorted()
                    .findFirst()
                    .map(name -> "is not empty: it holds " + name);
        }
    }

    private void fill(Path folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            makeFolder(path.getParent());
            made.push(Files.createFile(path));
            Files.write(path, file.getValue());
        }
    }

    private void makeFolder(@Nullable Path folder) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            makeFolder(folder.getParent());
            made.push(Files.createDirectory(folder));
        }
    }

    private void undo(IOException cause) {
        for (Path path : made) {
            try {
                Files.delete(path);
            } catch (IOException e) {
                cause.addSuppressed(e);
            }
        }
    }
}
