package vblank.cartridge.source;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.BALL;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ReloaderTest {
    @TempDir
    Path folder;

    @Test
    void aProjectIsItsSourceAssetsAndPropertiesAndNoDroppings() throws Exception {
        write(folder.resolve("src/main/java/Ball.java"), BALL);
        var survey = new FileStamps(folder);
        assertIgnored(survey, "src/main/java/.Ball.java.swp", "src/main/java/.#Ball.java", "src/main/java/Ball.java~");
        assertIgnored(
                survey, "assets/a.png___jb_tmp___", "assets/#a.txt#", "assets/4913", "target/Ball.class", "a.gif");
        assertNoticed(
                survey, "src/main/java/Ball.java", "src/main/java/a/B.java", "assets/a/b.png", "cartridge.properties");
    }

    @Test
    void aLoneFileIsItselfAndWhatItMentions() throws Exception {
        write(folder.resolve("hero.png"), "");
        write(folder.resolve("palette.hex"), "");
        var survey = new FileStamps(write(folder.resolve("Ball.java"), ballWith("String name = \"hero\";")));
        assertIgnored(survey, "Other.java", "screenshot.png", "recording.txt", "Ball.java~");
        assertNoticed(survey, "hero.png", "palette.hex", "assets/new.png", "Ball.java");
    }

    @Test
    void aRomIsItself() throws Exception {
        var survey = new FileStamps(folder.resolve("a.rom"));
        assertIgnored(survey, "b.rom");
        assertNoticed(survey, "a.rom");
    }

    @Test
    @Timeout(120)
    void itReportsAnErrorAndThenTheMendedCartridge() throws Exception {
        Path file = write(folder.resolve("Ball.java"), BALL);
        var heard = new LinkedBlockingQueue<String>();
        var reloader = Reloader.watch(file, rom -> heard.add(rom.manifest().id()), e -> heard.add(e.getMessage()));
        try (reloader) {
            Files.move(write(folder.resolve("new.tmp"), BALL + "}"), file, REPLACE_EXISTING);
            assertTrue(heard.take().startsWith("Ball.java:16: error"));
            Files.move(write(folder.resolve("new.tmp"), BALL.replace("Ball", "Bat")), file, REPLACE_EXISTING);
            assertEquals("bat", heard.take());
        }
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("vblank-reloader")) {
                thread.join();
            }
        }
    }

    private void assertIgnored(FileStamps survey, String... names) throws Exception {
        for (String name : List.of(names)) {
            var before = survey.take();
            write(folder.resolve(name), "changed");
            assertEquals(before, survey.take(), name);
        }
    }

    private void assertNoticed(FileStamps survey, String... names) throws Exception {
        for (String name : List.of(names)) {
            var before = survey.take();
            write(folder.resolve(name), "changed");
            assertNotEquals(before, survey.take(), name);
        }
    }
}
