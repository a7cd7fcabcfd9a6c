package vblank.host.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import vblank.cartridge.assets.TypedText;
import vblank.machine.input.Script;

/** Reads input scripts from disk. */
public final class ScriptFile {
    private static final int MOST_BYTES = 64 << 20;

    private ScriptFile() {}

    /** Every exception's message is ready for the user, and gives the line of a mistake. */
    public static Script read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException
                    ? "there is no such file"
                    : Files.isDirectory(file)
                            ? "it is a folder"
                            : Files.isReadable(file) ? e.getMessage() : "permission denied";
            throw new IOException("cannot read the input script " + file + ": " + why, e);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException(file + " is over 64 MB, the limit for an input script");
        }
        try {
            return Script.parse(TypedText.decode(bytes), file.toString());
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
