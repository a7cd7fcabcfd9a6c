package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.CodeCache;

class CodeCacheTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);
    private static final Map<String, byte[]> GAME = game("");

    @TempDir
    Path folder;

    @Test
    void theSameClassesComeFromTheCacheUntilVblankChanges() throws Exception {
        assertAdmitted(GAME, "1");
        Files.setLastModifiedTime(cached(), LONG_AGO);
        assertAdmitted(GAME, "1");
        assertEquals(LONG_AGO, Files.getLastModifiedTime(cached()));
        assertAdmitted(GAME, "2");
        assertNotEquals(LONG_AGO, Files.getLastModifiedTime(cached()));
    }

    @Test
    void otherClassesOfTheSameNameAreCheckedForThemselves() throws Exception {
        assertAdmitted(GAME, "1");
        assertAdmitted(game("console.input();"), "1");
        assertThrows(RefusedException.class, () -> CodeCache.admit(game("new Thread();"), "Game", folder, "1"));
    }

    @Test
    void aDamagedOrUnwritableCacheDoesNoHarm() throws Exception {
        assertAdmitted(GAME, "1");
        byte[] bytes = Files.readAllBytes(cached());
        bytes[100] ^= 1;
        Files.write(cached(), bytes);
        assertAdmitted(GAME, "1");
        folder = cached();
        assertAdmitted(GAME, "1");
    }

    private void assertAdmitted(Map<String, byte[]> classes, String maker) throws RefusedException {
        Code fresh = Code.admit(classes, "Game");
        Code code = CodeCache.admit(classes, "Game", folder, maker);
        assertEquals(fresh.forJvm.keySet(), code.forJvm.keySet());
        assertArrayEquals(fresh.forJvm.get("Game"), code.forJvm.get("Game"));
        assertEquals(fresh.ownsLoop(), code.ownsLoop());
    }

    private Path cached() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.findFirst().orElseThrow();
        }
    }

    private static Map<String, byte[]> game(String update) {
        return Javac.compile(Map.of(
                "Game.java",
                "import vblank.api.*; public class Game implements Cartridge { public void draw(Screen screen) {}"
                        + " public void update(Console console) { " + update + " } }"));
    }
}
