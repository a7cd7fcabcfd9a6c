package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.author.Desk.JAVA;
import static vblank.author.Desk.exec;
import static vblank.author.Desk.vblank;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;

@Tag("slow")
class GameJarIT {
    private static final Path GAME = Desk.CHECKOUT.resolve("docs/examples/Breakout.java");
    private static final String JRE = "--limit-modules=java.se";

    @TempDir
    static Path folder;

    @BeforeAll
    static void build() {
        vblank("build", GAME, "--jar", "-o", folder.resolve("game.jar")).succeeded();
    }

    @Test
    void anotherTimeZoneAndLocaleBuildTheSameBytes() throws Exception {
        String console = System.getProperty("vblank.jar");
        exec(
                        folder,
                        JAVA,
                        "-Duser.timezone=Pacific/Chatham",
                        "-Duser.language=tr",
                        "-jar",
                        console,
                        "build",
                        GAME,
                        "--jar")
                .succeeded();
        assertEquals(-1, Files.mismatch(folder.resolve("game.jar"), folder.resolve("breakout.jar")));
    }

    @Test
    void itHoldsOneGameAndTheLicences() throws Exception {
        try (ZipFile jar = new ZipFile(folder.resolve("game.jar").toFile())) {
            assertEquals(
                    List.of("vblank/roms/packed-game.rom"),
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.matches(".*\\.(rom|zip|java)"))
                            .toList());
            assertEquals(
                    List.of(),
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(
                                    name -> name.matches(
                                            "(vblank|org/fife)/(.*/)?(studio|project|lessons|autocomplete)/.*|vblank/(course|net)/.*|io/netty/.*"))
                            .toList());
            assertNotNull(jar.getEntry("META-INF/THIRD-PARTY.txt"));
        }
    }

    @Test
    void theGameInsideRunsWithNoCompiler() throws Exception {
        assertEquals(
                vblank("run", GAME).succeeded(),
                exec(folder, JAVA, JRE, "-cp", "game.jar", "vblank.cli.Main", "run", Cartridges.PACKED)
                        .succeeded());
    }

    @Test
    void itTakesTheOptionsOfPlay() throws Exception {
        String help = exec(folder, JAVA, JRE, "-jar", "game.jar", "--help").succeeded();
        assertTrue(help.contains("java -jar game.jar") && help.contains("--record") && !help.contains("CART"), help);
        exec(folder, JAVA, JRE, "-jar", "game.jar", "--input", "absent.txt").refused("absent.txt");
        exec(folder, JAVA, JRE, "-Djava.awt.headless=true", "-jar", "game.jar", "--mode", "single")
                .refused("no display");
    }

    @Test
    void aSlipInTheOutputsNameIsRefused() {
        vblank("build", GAME, "--jar", "-o", folder.resolve("game.rom")).refused("named like a ROM");
        vblank("build", GAME, "-o", System.getProperty("vblank.jar")).refused("would overwrite Vblank itself");
    }
}
