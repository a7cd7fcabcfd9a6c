package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.author.Desk.vblank;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Zip;
import vblank.cartridge.source.Cartridges;

@Tag("slow")
class NewProjectIT {
    @TempDir
    Path folder;

    @Test
    void theStarterPassesItsTestsAndTheConsolesCheck() throws Exception {
        Path project = folder.resolve("star catcher");
        String said = vblank("new", project).succeeded();
        assertTrue(said.contains("play .") && said.contains("src/main/java/game/StarCatcher.java"), said);
        assertEquals(2, Desk.test(project, "game.StarCatcherTest"));
        vblank("check", project, "--strict", "--refreshes", 90).succeeded();
        vblank("new", project).refused("is not empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Console", "list", "test", "3 in a row", "R&D (v1.0) $1"})
    void anAwkwardNameStillCompilesAndRuns(String name) throws Exception {
        Path project = folder.resolve(name);
        vblank("new", project).succeeded();
        Desk.compile(project);
        vblank("run", project, "--refreshes", 5).succeeded();
    }

    @Test
    void thePlatformerPassesItsTestsAndItsRomPlaysTheSame() throws Exception {
        Path project = folder.resolve("meadow");
        vblank("new", project, "--from", "Platformer").succeeded();
        assertEquals(2, Desk.test(project, "game.PlatformerTest"));
        Path rom = Files.write(
                folder.resolve("meadow.rom"), Cartridges.load(project).toBytes());
        vblank("check", rom, "--strict", "--mode", "flip", "--input", project.resolve("win.txt"))
                .succeeded();
    }

    @Test
    void aCloneGetsItsJarBackAndItsPomFollowsLib() throws Exception {
        Path project = folder.resolve("clone");
        vblank("new", project).succeeded();
        assertTrue(Files.readAllLines(project.resolve(".gitignore")).contains("/lib/vblank.jar"));
        Files.delete(project.resolve("lib/vblank.jar"));
        Path pom = project.resolve("pom.xml");
        String own = Files.readString(pom).replace("<version>1.0<", "<!-- Zo\u00eb's --><version>2.0<");
        Files.writeString(pom, own);
        Path source =
                Files.createDirectories(project.resolve("lib/R&D/src/dice")).resolve("Dice.java");
        Files.writeString(source, "package dice; class Dice {}");
        Path jar = Files.write(project.resolve("lib/noise 2.jar"), Zip.write(new TreeMap<>(Map.of("a", new byte[1]))));

        vblank("build", project, "-o", folder.resolve("clone.rom")).succeeded();
        Desk.compile(project);
        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pom.toFile());
        assertEquals("lib/R&D/src", xml.getElementsByTagName("source").item(0).getTextContent());
        assertEquals(
                "${project.basedir}/lib/noise 2.jar",
                xml.getElementsByTagName("systemPath").item(1).getTextContent());
        assertFalse(vblank("run", project, "--refreshes", 1).succeeded().contains("pom.xml"));

        Files.delete(source);
        Files.delete(jar);
        vblank("run", project, "--refreshes", 1).succeeded();
        assertEquals(own, Files.readString(pom));
    }

    @Test
    void itsTestsMayLookIntoAllThatTheConsolesSnapshotsDo() throws Exception {
        vblank("new", folder.resolve("game")).succeeded();
        String pom = Files.readString(folder.resolve("game/pom.xml"));
        try (JarFile jar = new JarFile(folder.resolve("game/lib/vblank.jar").toFile())) {
            for (String opened :
                    jar.getManifest().getMainAttributes().getValue("Add-Opens").split(" ", -1)) {
                assertTrue(
                        !opened.startsWith("java.base/") || pom.contains("--add-opens " + opened + "=ALL-UNNAMED"),
                        opened);
            }
        }
    }

    static List<String> games() {
        return Cartridges.BUILT_IN;
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCopyOfABuiltInGameHasItsOwnIdAMainAndPassingTests(String game) throws Exception {
        Path project = folder.resolve(game);
        vblank("new", project, "--from", game).succeeded();
        Manifest copy = Cartridges.load(project).manifest();
        assertTrue(copy.id().matches("my-" + game + "\\.\\p{XDigit}{12}"), copy.id());
        String main =
                Files.readString(project.resolve("src/main/java/" + copy.main().replace('.', '/') + ".java"));
        assertTrue(main.contains("Vblank.play("), main);
        assertEquals(2, Desk.test(project, copy.main() + "Test"));
    }

    @Test
    void aMisspeltGameMakesNoFolder() {
        vblank("new", folder.resolve("mine"), "--from", "skirmsh").refused("skirmish");
        assertFalse(Files.exists(folder.resolve("mine")));
    }

    @Test
    void mainLoadsItsProjectFromAnyWorkingFolder() throws Exception {
        Path project = folder.resolve("games/pong");
        vblank("new", project).succeeded();
        String classPath = Desk.compile(project);
        Files.writeString(project.resolve("src/main/java/game/Half.java"), "class Half {");
        Desk.Result result = Desk.exec(folder, Desk.JAVA, "-Djava.awt.headless=true", "-cp", classPath, "game.Pong");
        assertEquals(1, result.status(), result.said());
        assertTrue(result.said().contains("Half.java:1"), result.said());
    }
}
