package vblank.project.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.Limits;
import vblank.host.files.AtomicFile;

/** What a file holds at one moment, or that there is no such file. Nobody changes the bytes. */
final class FileBytes {
    static final FileBytes ABSENT = new FileBytes(null);

    private final byte @Nullable [] bytes;

    FileBytes(byte @Nullable [] bytes) {
        this.bytes = bytes;
    }

    static FileBytes read(Path file) throws IOException {
        try {
            if (Files.size(file) > Limits.MAX_BYTES || !Files.isRegularFile(file)) {
                throw new IOException("it is too large for a cartridge, or is not an ordinary file");
            }
            return new FileBytes(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            return ABSENT;
        } catch (IOException e) {
            throw new IOException("Cannot read " + file + ": " + FileTrouble.reason(e), e);
        }
    }

    void writeTo(Path file) throws IOException {
        if (bytes == null) {
            Files.deleteIfExists(file);
        } else {
            AtomicFile.write(file, bytes);
        }
    }

    Optional<byte[]> bytes() {
        return Optional.ofNullable(bytes);
    }

    int size() {
        return bytes == null ? 0 : bytes.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileBytes contents && Arrays.equals(bytes, contents.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
