package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
