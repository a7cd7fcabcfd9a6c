package vblank.host.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewFolderTest {
    private static final byte[] ONE = {1};

    @TempDir
    Path folder;

    @Test
    void aFreshGitRepositoryCountsAsEmpty() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        NewFolder.write(folder, Map.of("a/b", ONE));
        assertArrayEquals(ONE, Files.readAllBytes(folder.resolve("a/b")));
    }

    @Test
    void nothingIsWrittenAmongOrOverOtherFiles() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertTrue(refusal(folder, Map.of("a", ONE)).contains("it holds notes.txt"));
        assertTrue(refusal(notes, Map.of("a", ONE)).contains("is a file"));
        assertTrue(refusal(notes.resolve("game"), Map.of("a", ONE)).contains("is in the way"));
        assertEquals("mine", Files.readString(notes));
        assertArrayEquals(new String[] {"notes.txt"}, folder.toFile().list());
    }

    @Test
    void aFailureHalfWayLeavesNothingBehind() {
        Map<String, byte[]> impossible = new TreeMap<>(Map.of("a/b", ONE, "c", ONE, "c/d", ONE));
        refusal(folder.resolve("games/new"), impossible);
        refusal(folder, impossible);
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    private static String refusal(Path target, Map<String, byte[]> files) {
        return assertThrows(IOException.class, () -> NewFolder.write(target, files))
                .getMessage();
    }
}
