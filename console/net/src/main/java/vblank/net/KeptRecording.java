package vblank.net;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import vblank.host.files.AtomicFile;
import vblank.host.files.Digest;

/** Keeps the recording of a game whose consoles have come to differ, so that the cause can be found. */
public final class KeptRecording {
    private KeptRecording() {}

    /** Gives a sentence that says where it is. */
    public static String keep(Path dataFolder, String recording) {
        byte[] bytes = recording.getBytes(StandardCharsets.UTF_8);
        Path file = dataFolder.resolve("differences").resolve(Digest.of(bytes).substring(0, 12) + ".txt");
        try {
            AtomicFile.write(file, bytes);
            return "The recording is kept in " + file;
        } catch (IOException e) {
            return "The recording could not be kept: " + e.getMessage();
        }
    }
}
