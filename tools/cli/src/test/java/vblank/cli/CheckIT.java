package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class CheckIT {
    @TempDir
    Path folder;

    @Test
    void aSoundCartridgePassesEvenStrictly() throws Exception {
        Path cart = Carts.write(
                folder,
                "java.util.Set<Object> things = new java.util.HashSet<>();",
                "things.add(new Object());",
                "screen.clear(things.iterator().next().hashCode()); screen.text(\"title\".toUpperCase(), 0, 0, 7);");
        Ran ran = Ran.jar(List.of(), process -> {}, "check", cart, "--strict", "--refreshes", 60);
        assertEquals(0, ran.status(), ran.out() + ran.err());
        assertTrue(ran.out().contains("A second JVM showed the same pictures"), ran.out());
    }

    @Test
    void warnsOfStalePagesAndOfAMissedVerticalBlank() throws Exception {
        Path cart = Carts.write(folder, "", "console.burn(200_000);", "screen.fillRect(0, 0, 160, 119, 1);");
        Ran ran = Ran.jar(List.of(), process -> {}, "check", cart, "--refreshes", 30, "--load", 150_000, "--strict");
        assertEquals(1, ran.status());
        assertTrue(ran.out().contains("stale page contents at 160 pixels, first at (0, 119)"), ran.out());
        assertTrue(ran.out().contains("WARNING  Peak CPU load"), ran.out());
        assertTrue(ran.out().contains("cycles at Game.java:4, in Game.update"), ran.out());
    }

    @Test
    void itTypes() throws Exception {
        Path cart = Carts.write(
                folder,
                "char[] name = new char[8]; int n;",
                "for (char c : console.input().typed().toCharArray()) name[n++] = c;",
                "");
        Path script = folder.resolve("fault.txt");
        Ran checked = Ran.command("check", cart, "--record", script);
        assertTrue(checked.err().startsWith("Game.java:4: ArrayIndexOutOfBoundsException"), checked.err());
        assertEquals(checked.err(), Ran.command("run", cart, "--input", script).err());
    }

    @Test
    void strictJudgesTheGamesOwnModeAndTheRestAreNotes() throws Exception {
        Carts.write(
                folder,
                "enum Level { ONE } record Spot(int x) {} Object level = Level.ONE, spot = new Spot(1);"
                        + " vblank.parts.Tween slide = new vblank.parts.Tween(0); void boss() { slide.rounded(); }",
                "console.burn(290_000); if (slide.value() > 1) boss();",
                "screen.pixel(0, 0, 1);");
        Files.writeString(folder.resolve("cartridge.properties"), "mode=single");
        Ran ran = Ran.jar(List.of(), process -> {}, "check", folder, "--refreshes", 10, "--strict");
        assertEquals(0, ran.status(), ran.out() + ran.err());
        assertTrue(ran.out().contains("% of a refresh in copy mode, which the game does not start in."), ran.out());
        assertTrue(ran.out().contains("note     Frame 1 depends on stale page contents"), ran.out());
        assertEquals(
                List.of("Game.java:3  Game.boss"),
                ran.out()
                        .lines()
                        .map(String::strip)
                        .filter(line -> line.matches("\\w+\\.java:.*"))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "screen.clear(0xFF8800);",
                "screen.text(\"a\", 300, 400, 0xFF8800, 2);",
                "int orange = 0xFF8800; screen.fillCircle(1, 2, 3, orange);",
                "screen.line(0, 0, 500, 500, field); screen.sprite(Sprite.art(\"1\"), 300, 300);"
            })
    void aColourInHexIsNamedAtItsLine(String draw) throws Exception {
        Path cart = Carts.write(folder, "int field = 0xFF8800;", "", draw + "\nscreen.text(\"\", 0, 0, 255, 300);");
        List<String> said = Ran.command("run", cart, "--refreshes", 1)
                .err()
                .lines()
                .filter(line -> line.contains("colour"))
                .toList();
        assertEquals(1, said.size(), said.toString());
        assertTrue(
                said.get(0).matches("Game.java:5: .*Use console.palette\\(\\).nearest\\(0xFF8800\\).*"), said.get(0));
    }

    @Test
    void findsAFaultThatNeedsInputAndWritesAScriptThatRepeatsIt() throws Exception {
        Path cart = Carts.write(folder, "int[] a = {};", "if (console.input().pressed(Button.B)) a[0]++;", "");
        Path script = folder.resolve("fault.txt");
        Ran checked = Ran.command("check", cart, "--record", script);
        assertEquals(1, checked.status());
        assertTrue(checked.err().startsWith("Game.java:4: ArrayIndexOutOfBoundsException"), checked.err());
        assertEquals(checked.err(), Ran.command("run", cart, "--input", script).err());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 590})
    void anEndlessLoopIsAFaultEvenIfItOutlastsTheRun(int updates) throws Exception {
        Path cart = Carts.write(folder, "int n;", "if (n++ == " + updates + ") while (n > 0) {}", "screen.clear(1);");
        Ran checked = Ran.command("check", cart);
        assertEquals(1, checked.status(), checked.out());
        assertTrue(checked.err().startsWith("Game.java:4: one call has lasted"), checked.err());
    }

    @Test
    void aRunThatEndsInALongCallSaysWhere() throws Exception {
        Path cart = Carts.write(folder, "int n = 1;", "while (n > 0) {}", "");
        String said = Ran.command("run", cart).err();
        assertTrue(said.startsWith("Note: the run ended in a long call, at Game.java:4."), said);
    }

    @Test
    void aDifferenceBetweenTheJvmsNamesItsModes() {
        Finding finding = SecondJvm.compare(
                new TreeMap<>(Map.of("copy", "a", "flip", "b", "single", "c", "triple", "d")),
                List.of("x", "b", "c", "y"));
        assertFalse(finding.fine());
        assertTrue(finding.text().contains("copy, triple"), finding.text());
    }

    @Test
    void withAModeItChecksThatOneAlone() throws Exception {
        Ran ran = Ran.command(
                "check",
                Carts.write(folder, "", "", "screen.clear(1);"),
                "--mode",
                "triple",
                "--refreshes",
                5,
                "--strict");
        assertEquals(0, ran.status(), ran.out() + ran.err());
        assertEquals(
                1,
                ran.out()
                        .lines()
                        .filter(line -> line.matches(".* \\p{XDigit}{16}"))
                        .count(),
                ran.out());
        assertTrue(ran.out().contains("\ntriple "), ran.out());
    }

    @Test
    void aFolderOfUnrelatedCartridgesPointsToGrade() throws Exception {
        Path broken = Carts.write(folder, "int n = ;", "", "");
        assertFalse(Ran.command("check", folder).err().contains("vblank grade"));
        Files.copy(broken, folder.resolve("Other.java"));
        assertTrue(Ran.command("check", folder).err().contains("vblank grade"));

        Path nested = folder.resolve("handins");
        Carts.write(Files.createDirectories(nested.resolve("one")), "", "", "");
        Carts.write(Files.createDirectories(nested.resolve("two")), "", "", "");
        assertTrue(Ran.command("check", nested).err().contains("vblank grade"));
    }
}
