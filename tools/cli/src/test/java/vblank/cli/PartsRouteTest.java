package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.Zip;
import vblank.cartridge.source.Cartridges;
import vblank.harness.TestConsole;

/** How vblank.parts gets into a game. */
class PartsRouteTest {
    private static final String GAME = """
            import vblank.api.*;
            import vblank.parts.*;

            public class Slide implements Cartridge {
                public void update(Console console) { %s }
                public void draw(Screen screen) {}
            }
            """;

    @TempDir
    Path folder;

    private Path rom(String update) throws Exception {
        Path source = Files.writeString(folder.resolve("Slide.java"), GAME.formatted(update));
        return Files.write(folder.resolve("slide.rom"), Cartridges.load(source).toBytes());
    }

    @Test
    void aGameThatUsesNoPartHasNone() throws Exception {
        assertEquals(
                Set.of("Slide.class", "cartridge.properties"), Zip.read(rom("")).keySet());
    }

    @Test
    void aPartIsPackedAndRunsFromTheRom() throws Exception {
        Path rom = rom("System.out.print(new Tween(7).value());");
        Set<String> files = Zip.read(rom).keySet();
        assertTrue(files.contains("vblank/parts/Tween.class"), files.toString());
        assertFalse(files.contains("vblank/parts/Menu.class"), files.toString());
        try (TestConsole console = TestConsole.load(rom.toString())) {
            assertEquals("7.0", console.run(1).printed());
        }
    }
}
