package vblank.host.script;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFileTest {
    @Test
    void aResetKeepsTheRunBeforeItUnlessNothingWouldBeLost(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("run-1.txt"), "mine");
        RecordingFile file = new RecordingFile(folder.resolve("run.txt"));
        for (String run : List.of("seed 1\n", "5 press a\n", "5 press a\n9 release a\n", "7 press b\n")) {
            file.write(run);
        }
        assertEquals("7 press b\n", Files.readString(folder.resolve("run.txt")));
        assertEquals("mine", Files.readString(folder.resolve("run-1.txt")));
        assertEquals("5 press a\n9 release a\n", Files.readString(folder.resolve("run-2.txt")));
        assertEquals(3, folder.toFile().list().length);
    }
}
