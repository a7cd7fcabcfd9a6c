package vblank.cartridge.source;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static vblank.cartridge.rom.Fixtures.BALL;
import static vblank.cartridge.rom.Fixtures.assertRefused;
import static vblank.cartridge.rom.Fixtures.assertUnreadable;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.write;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.assets.TestPng;
import vblank.cartridge.rom.Fixtures;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.Rom;

class ProjectTest {
    @TempDir
    Path home;

    private Path project;

    @BeforeEach
    void writeSource() throws IOException {
        project = home.resolve("my game");
        write(project.resolve("src/main/java/toy/Ball.java"), "package toy; " + ballWith("Bat bat = new Bat();"));
        write(
                project.resolve("src/main/java/toy/Bat.java"),
                "package toy; class Bat { vblank.kit.@org.jspecify.annotations.Nullable World world; }");
        write(project.resolve("src/test/java/BallTest.java"), "not compiled");
    }

    @Test
    void aProjectNeedsNoProperties() throws Exception {
        Rom rom = Cartridges.load(project);
        assertEquals("toy.Ball", Fixtures.insert(rom).getClass().getName());
        assertEquals("ball", rom.manifest().id());
    }

    @Test
    void itsRomHoldsEverythingAndBuildsToItself() throws Exception {
        Path properties = write(project.resolve("Cartridge.Properties"), "title=Été\nmain=Ball\nmode=copy");
        write(project.resolve("cover.png"), TestPng.row(0xFF123456));
        write(project.resolve("Assets/levels/one.txt"), "###");
        write(project.resolve("Assets/levels/.one.txt.swp"), "");
        write(project.resolve("Assets/Thumbs.db"), "");
        Rom source = Cartridges.load(properties);
        Rom packed = Cartridges.load(write(home.resolve("ball.rom"), source.toBytes()));

        assertEquals(source.manifest(), packed.manifest());
        assertEquals(List.of("levels/one.txt"), packed.packedAssets());
        assertEquals("###", packed.assets().text("levels/one"));
        assertEquals(0xFF123456, packed.manifest().cover().image().orElseThrow().getRGB(0, 0));
        assertArrayEquals(source.toBytes(), packed.toBytes());
    }

    @Test
    void aWarmLoaderSeesAChangeAndForgetsTheOldClasses() throws Exception {
        try (var loader = new Loader()) {
            loader.load(project);
            write(project.resolve("src/main/java/toy/Bat.java"), "package toy;");
            assertRefused(() -> loader.load(project), "src/main/java/toy/Ball.java:4: error: cannot find symbol");
        }
    }

    @Test
    void aWrongMainIsGivenTheRightOne() throws Exception {
        write(project.resolve("cartridge.properties"), "main=toy.Bal");
        assertRefused(() -> Cartridges.load(project), "Write main=toy.Ball.");
    }

    @Test
    void sourceMayStandInTheFolderItself() throws Exception {
        write(home.resolve("flat/Ball.java"), BALL);
        assertEquals("Ball", Cartridges.load(home.resolve("flat")).manifest().main());
        assertUnreadable(() -> Cartridges.load(home), "not a cartridge project");
    }

    @Test
    void aLinkDoesNotLeadOutOfTheProject() throws Exception {
        Fixtures.link(project.resolve("assets/level.txt"), write(home.resolve("private.txt"), "no"));
        assertRefused(() -> Cartridges.load(project), "outside the cartridge");
    }

    @Test
    void theLimitsOfARomApply() throws Exception {
        Path big = write(project.resolve("assets/big.png"), new TestPng(3000, 3000, 8, 2, false).end(new byte[1]));
        assertRefused(() -> Cartridges.load(project), "assets/big.png is 3000x3000");
        try (var file = new RandomAccessFile(big.toFile(), "rw")) {
            file.setLength(Limits.MAX_BYTES);
        }
        assertRefused(() -> Cartridges.load(project), "larger than 64 MB");
    }
}
