package vblank.cartridge.source;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static vblank.cartridge.rom.Fixtures.BALL;
import static vblank.cartridge.rom.Fixtures.assertRefused;
import static vblank.cartridge.rom.Fixtures.assertUnreadable;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.write;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.cartridge.assets.TestPng;
import vblank.cartridge.rom.Fixtures;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFile;
import vblank.cartridge.rom.Zip;
import vblank.machine.Setup;
import vblank.machine.model.CartridgeFault;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

class LoneFileTest {
    @TempDir
    Path folder;

    @Test
    void ballRunsFromAFolderWithSpacesAndAccentsSavedWithABomAndCrlf() throws Exception {
        try {
            folder = folder.resolve("mes jeux é");
        } catch (InvalidPathException e) {
            abort("This locale has no accents in file names");
        }
        Path file = write(folder.resolve("Ball.java"), "\uFEFF" + BALL.replace("\n", "\r\n"));
        Rom rom = Cartridges.load(file.toString());
        try (var machine = new ThreadedMachine(new Setup(rom), Video.INLINE)) {
            machine.run(3);
            assertEquals(Palette.YELLOW, machine.scanned()[60 * 160 + 80]);
            assertEquals(Palette.NAVY, machine.scanned()[0]);
        }
        assertEquals("ball", rom.manifest().id());
    }

    @Test
    void everyEncodingBuildsTheSameRom() throws Exception {
        String source = ballWith("String price = \"é€\";");
        byte[] clean = load("Ball.java", source).toBytes();
        for (byte[] saved : List.of(
                ("\uFEFF" + source).getBytes(UTF_16LE),
                source.getBytes(Charset.forName("windows-1252")),
                source.replace("\n", "\r\n").getBytes(UTF_8))) {
            assertArrayEquals(
                    clean,
                    Cartridges.load(write(folder.resolve("Ball.java"), saved)).toBytes());
        }
    }

    @Test
    void theIdComesFromTheClassWhateverTheFileAndPackageAreCalled() throws Exception {
        Manifest manifest = load("copy (1).JAVA", "package my.games;\n" + BALL.replace("Ball", "SpaceRocks"))
                .manifest();
        assertEquals(
                List.of("space-rocks", "Space Rocks", "my.games.SpaceRocks"),
                List.of(manifest.id(), manifest.title(), manifest.main()));
    }

    @Test
    void errorsReadAsJavacsDo() {
        assertRefused(() -> load("Ball.java", BALL.replace("x++;", "x++")), """
                Ball.java:8: error: ';' expected
                        if (console.input().held(Button.RIGHT)) x++
                                                                   ^
                1 error""");
    }

    @Test
    void forbiddenCodeIsRefusedWithItsLine() {
        assertRefused(() -> load("Ball.java", ballWith("long now = System.nanoTime();")), "Ball.java:4");
    }

    @Test
    void sourceIsJava17OnAnyJdk() {
        assertRefused(() -> load("Ball.java", ballWith("int y = Math.clamp(1, 2, 3);")), "cannot find symbol");
    }

    @Test
    void theFileNameChoosesBetweenSeveralCartridges() throws Exception {
        String two = BALL + "class Bat extends Ball { public Bat() {} }";
        assertEquals("Ball", load("Ball.java", two).manifest().main());
        assertRefused(() -> load("Game.java", two), "several cartridges: Ball, Bat");
        assertRefused(() -> load("Game.java", ""), "no class that implements Cartridge");
    }

    @Test
    void aRomPacksWhatTheSourceMentionsAndTheAssetsFolder() throws Exception {
        for (String name : List.of("level2.txt", "maps/cave.csv", "assets/any.txt", "boss.txt", "diary.txt", "2.txt")) {
            write(folder.resolve(name), name);
        }
        write(folder.resolve("hero.png"), TestPng.row(0xFF123456));
        write(folder.resolve("palette.hex"), "000000\n123456");
        Rom lone = load("Ball.java", ballWith("""
                enum Foe { BOSS } // not my "diary"
                String[] names = {"hero", "level" + x, "maps/%s.csv", "cave"};"""));
        assertEquals(List.of("2.txt", "diary.txt"), Lint.leftOut(lone));
        assertEquals("diary.txt", lone.assets().text("diary"));

        Rom packed = new RomFile(Zip.readOwn(lone.toBytes()), "ball.rom").load();
        assertEquals(
                List.of("any.txt", "boss.txt", "hero.png", "level2.txt", "maps/cave.csv", "palette.hex"),
                packed.packedAssets());
        assertEquals(1, packed.assets().sprite("hero").pixel(0, 0));
    }

    @Test
    void neighboursAreReadLateAndOnce() throws Exception {
        write(folder.resolve("photo.png"), new TestPng(9000, 9000, 8, 2, false).end(new byte[1]));
        Path level = write(folder.resolve("level.txt"), "at load");
        Rom rom = load("Ball.java", BALL);
        write(level, "at first use");
        assertEquals("at first use", rom.assets().text("level"));
        write(level, "later");
        assertEquals("at first use", rom.assets().text("level"));
    }

    @Test
    void onlyAssetTypesCanBeReached() throws Exception {
        write(folder.resolve("marks.docx"), "A+");
        Rom rom = load("Ball.java", BALL);
        assertThrows(CartridgeFault.class, () -> rom.assets().text("marks.docx"));
        assertThrows(CartridgeFault.class, () -> rom.assets().text("Ball.java"));
    }

    @Test
    void aLinkDoesNotLeadOutOfTheFolder() throws Exception {
        Fixtures.link(folder.resolve("game/level.txt"), write(folder.resolve("private.txt"), "no"));
        Rom rom = load("game/Ball.java", ballWith("String name = \"level\";"));
        String message = assertThrows(CartridgeFault.class, () -> rom.assets().text("level"))
                .getMessage();
        assertTrue(message.contains("outside the cartridge"), message);
        assertRefused(rom::toBytes, "outside the cartridge");
    }

    @Test
    void anUnknownNameListsNearOnes() throws Exception {
        Path ball = write(folder.resolve("Ball.java"), BALL);
        assertUnreadable(() -> Cartridges.load(folder.resolve("Bal.java")), "Did you mean " + ball + "?");
        assertUnreadable(() -> Cartridges.load("skirmsh"), "Did you mean skirmish?");
        assertUnreadable(() -> Cartridges.load(" "), "empty");
    }

    @Test
    void aBuiltInNameIsKnownInAnyCase() throws Exception {
        assertTrue(Cartridges.path("SKIRMISH").isEmpty());
        assertTrue(Cartridges.path("Slap Ring").isEmpty());
        assertTrue(Cartridges.path("./skirmish").isPresent());
    }

    private Rom load(String name, String source) throws Exception {
        return Cartridges.load(write(folder.resolve(name), source));
    }
}
