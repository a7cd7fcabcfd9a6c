package vblank.project.art;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.cartridge.assets.AssetException;

class AssetFolderTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "../out", "/root", "a:b", "CON", "hero", "HERO.png", "data", "palette", "what?"})
    void aNameThatIsTakenOrUnsafeIsRefused(String typed) throws IOException {
        AssetFolder folder = TestProject.inMemory().write("Hero.aseprite", "").write("data.json", "").folder;
        assertThrows(AssetException.class, () -> folder.newStem(typed, ".png"));
    }

    @Test
    void aSoundMayShareItsNameWithAPicture() throws Exception {
        AssetFolder folder = TestProject.inMemory()
                .write("coin.png", "")
                .write("win.sfx", "")
                .write("win.tune", "")
                .folder;
        assertEquals("coin", folder.newStem("coin.SFX", ".sfx"));
        assertEquals("coin", folder.gameName("coin.png"));
        assertEquals("win.sfx", folder.gameName("win.sfx"));
    }
}
