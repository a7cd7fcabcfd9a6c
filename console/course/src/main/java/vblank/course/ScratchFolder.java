package vblank.course;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;

/** A temporary folder, which is deleted with all that it holds. */
public final class ScratchFolder implements Closeable {
    public final Path path = Files.createTempDirectory("vblank-course");

    public ScratchFolder() throws IOException {}

    /** Refuses a name that leads out of the folder, since names come from students' zips. */
    public Path write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = inside(entry.getKey());
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, entry.getValue());
        }
        return path;
    }

    private Path inside(String name) throws IOException {
        try {
            Path file = path.resolve(name).normalize();
            if (file.startsWith(path) && !file.equals(path)) {
                return file;
            }
        } catch (InvalidPathException e) {
            // The message below is the one to give.
        }
        throw new IOException(TypedText.quote(name) + " is not a name that a file can have here");
    }

    /** Loads files as a project, or one of them on its own if its name is given. */
    public static Rom load(Map<String, byte[]> files, String name) throws LoadException {
        try (ScratchFolder folder = new ScratchFolder()) {
            return Cartridges.load(folder.write(files).resolve(name));
        } catch (IOException e) {
            throw LoadException.unreadable("a temporary folder", e);
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
