package vblank.project.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.project.documents.GameFolder;

class ShareTest {
    @Test
    void aWrongNoteIsListedAndKeepsTheGameFromBeingShared(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("Game.java"), """
                public class Game implements vblank.api.Cartridge {
                    public void update(vblank.api.Console console) {}
                    public void draw(vblank.api.Screen screen) {}
                }
                """);
        Path effect = Files.createDirectory(folder.resolve("assets")).resolve("jump.sfx");
        Files.writeString(effect, "pulse: C4 Q9");
        GameFolder game = GameFolder.at(folder);
        String refusal = assertThrows(LoadException.class, () -> Share.ROM.make(game, false, step -> {}))
                .getMessage();
        assertTrue(refusal.startsWith("jump.sfx, line 1"), refusal);
        assertEquals(List.of(refusal), Lint.assets(Cartridges.load(folder)));
        assertEquals(0, folder.resolve("share").toFile().list().length);

        Files.writeString(effect, "pulse: C4 G4");
        assertTrue(Files.exists(Share.ROM.make(game, false, step -> {}).file()));
    }
}
