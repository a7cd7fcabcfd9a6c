package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;

class SaveOwnersTest {
    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    private Path game(String name, int colour) throws IOException {
        Files.createDirectories(folder.resolve(name));
        return Files.writeString(
                folder.resolve(name + "/Game.java"),
                "import vblank.api.*; class Game implements Cartridge { public void update(Console c) {}"
                        + " public void draw(Screen s) { s.clear(" + colour + "); } }");
    }

    private SaveStore open(Path game) throws LoadException {
        Launch launch = new Launch(Cartridges.load(game), Optional.of(game), Options.NONE);
        return SaveStore.open(folder, launch.saveName(folder, notices::add), notices::add);
    }

    /** Gives the first byte of the save, and then saves another. */
    private static int swap(SaveStore save, int value) {
        try (save) {
            byte[] ram = save.ram();
            int old = ram[0];
            ram[0] = (byte) value;
            save.saveChanged(save.ram(), ram);
            return old;
        }
    }

    @Test
    void twoGamesOfOneNameHaveTwoSavesAndEachKeepsItsOwnThroughAnEdit() throws Exception {
        assertEquals(0, swap(open(game("a", 1)), 90));
        assertEquals(0, swap(open(game("b", 2)), 7));
        assertEquals(90, swap(open(game("a", 3)), 91));
        assertEquals(7, swap(open(folder.resolve("a/../b/Game.java")), 8));
        assertEquals(List.of(), notices);
    }

    @Test
    void soHaveTheirRoms() throws Exception {
        Path first = Files.write(
                folder.resolve("a.rom"), Cartridges.load(game("a", 1)).toBytes());
        Path second = Files.write(
                folder.resolve("b.rom"), Cartridges.load(game("b", 2)).toBytes());
        swap(open(first), 90);
        assertEquals(0, swap(open(second), 7));
        assertEquals(
                90, swap(open(Files.write(first, Cartridges.load(game("a", 3)).toBytes())), 0));
    }

    @Test
    void aChosenIdIsSharedBetweenPlacesButNotWithAGameThatHasNone() throws Exception {
        for (String name : List.of("a", "b")) {
            Files.writeString(game(name, 1).resolveSibling("cartridge.properties"), "id=game");
        }
        swap(open(folder.resolve("a")), 90);
        assertEquals(90, swap(open(folder.resolve("b")), 91));
        assertEquals(0, swap(open(game("c", 1)), 0));
    }

    @Test
    void aGameThatHasBeenMovedFindsItsSave() throws Exception {
        swap(open(game("a", 1)), 90);
        Files.move(folder.resolve("a"), folder.resolve("moved"));
        assertEquals(0, swap(open(game("other", 2)), 0));
        assertEquals(90, swap(open(folder.resolve("moved/Game.java")), 0));
    }

    @Test
    void aSaveOfAnEarlierReleaseGoesToTheFirstGameOfItsNameAndIsOfferedToTheNext() throws Exception {
        swap(SaveStore.open(folder, "game", notices::add), 90);
        assertEquals(90, swap(open(game("a", 1)), 91));
        try (SaveStore next = open(game("b", 2))) {
            assertEquals(0, next.ram()[0]);
            assertTrue(notices.get(0).contains("may be this game's"), notices.toString());
            assertTrue(next.bringBack(next.kept().get(0)));
            assertEquals(90, next.ram()[0]);
        }
    }
}
