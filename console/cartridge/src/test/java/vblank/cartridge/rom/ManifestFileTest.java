package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.assertRefused;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import vblank.cartridge.assets.Mutations;

class ManifestFileTest {
    private static final String CLEAN =
            "format=1\nid=ball\ntitle=Été #2\nmain=toy.Ball\ncontrols=A: jump\ntick-rate=30\n";

    @Test
    void everyKeyIsRead() throws Exception {
        assertEquals(
                new Manifest(
                        "ball",
                        false,
                        "Été #2",
                        "toy.Ball",
                        "",
                        "A: jump",
                        1,
                        "",
                        Map.of("tick-rate", "30"),
                        Map.of(),
                        Cover.NONE),
                read(CLEAN));
    }

    @Test
    void itReadsTheSameAsPeopleTypeIt() throws Exception {
        String typed = String.join(
                "\r\n",
                "\uFEFF# mine",
                " FORMAT = 1 ",
                "",
                "ID:\tBall",
                "Title = \"\\u00c9te\u0301 #2\"",
                "main=toy/Ball.java",
                "controls=A: \\",
                "    jump",
                "TICK_RATE=30\u00a0# slow",
                "description=");
        assertEquals(read(CLEAN), read(typed));
    }

    @Test
    void aMistakeIsReportedWithItsLine() {
        assertRefused(
                () -> read(CLEAN + "titel=x"),
                "cartridge.properties:7: there is no key \"titel\". Did you mean title?");
        assertRefused(() -> read(CLEAN + "id=bat"), ":7: id is already \"ball\"");
        assertRefused(() -> read(CLEAN + "vsync"), ":7: \"vsync\" is not a key and a value");
        assertRefused(() -> read(CLEAN + "description=C:\\users"), ":7: a backslash");
        assertRefused(() -> read(CLEAN + "mode=quadruple"), "cartridge.properties:7: ");
        assertRefused(() -> read("id=My Game"), "Try id=my-game.");
        assertRefused(() -> read("id=../save"), ":1: the id names the save file");
    }

    @Test
    void aNewerFormatIsRefusedByNameBeforeItsKeysAreJudged() {
        assertRefused(() -> read("stereo=on\nformat=4"), "in format 4");
        assertRefused(() -> read("players=5"), "players must be 1, 2, 3 or 4");
        assertRefused(() -> read("format=one"), "Write format=3.");
    }

    @Test
    void anIdIsChosenOnlyIfItsAuthorWroteIt() throws Exception {
        assertFalse(ManifestFile.EMPTY.inferred("Game", Cover.NONE).idIsChosen());
        assertFalse(read("format=3\ntitle=Game\nmain=Game").idIsChosen());
        assertTrue(read("format=3\nid=game\ntitle=Game\nmain=Game").idIsChosen());
        // An older ROM does not say, so the id that its class would have given it counts as not chosen.
        assertFalse(read("format=2\nid=my-game\ntitle=Game\nmain=a.MyGame").idIsChosen());
        assertTrue(read("format=2\nid=snake\ntitle=Game\nmain=a.MyGame").idIsChosen());
    }

    @Test
    void aRomMustSayEverythingItself() {
        assertRefused(() -> read(CLEAN.replace("format=1", "")), "no format= line");
    }

    @Test
    void classesNamedInOtherScriptsGetIdsOfTheirOwn() {
        assertEquals("ete", ManifestFile.EMPTY.inferred("Été", Cover.NONE).id());
        String id = ManifestFile.EMPTY.inferred("Игра", Cover.NONE).id();
        assertTrue(id.matches("game-\\p{XDigit}+"), id);
        assertNotEquals(id, ManifestFile.EMPTY.inferred("Мяч", Cover.NONE).id());
    }

    @Property(seed = "3", tries = 1000)
    void aDamagedFileIsRefusedByNameOrSurvivesBeingWrittenAgain(@ForAll long seed) throws Exception {
        Manifest manifest;
        try {
            manifest = ManifestFile.parse(Mutations.of(CLEAN.getBytes(UTF_8), seed), ManifestFile.NAME)
                    .complete(Cover.NONE);
        } catch (LoadException e) {
            assertTrue(e.getMessage().startsWith(ManifestFile.NAME), e.getMessage());
            return;
        }
        assertEquals(manifest, read(ManifestFile.write(manifest)));
    }

    private static Manifest read(String text) throws LoadException {
        return ManifestFile.parse(text.getBytes(UTF_8), ManifestFile.NAME).complete(Cover.NONE);
    }

    @Test
    void creditsAreKeptAndABackslashHidesNoKey() throws Exception {
        Manifest manifest = read(CLEAN + "author=A. Student\ndescription=Move with / and \\\ncpu=4MHz");
        assertEquals(Map.of("author", "A. Student"), manifest.credits());
        assertEquals("Move with / and \\", manifest.description());
        assertEquals("4MHz", manifest.settings().get("cpu"));
        assertEquals(manifest, read(ManifestFile.write(manifest)));
    }
}
