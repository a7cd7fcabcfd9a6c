package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aDifferenceBetweenTheJvmsNamesItsModes() {
        Finding finding = SecondJvm.compare(List.of("a", "b", "c", "d"), List.of("x", "b", "c", "y"));
        assertFalse(finding.fine());
        assertTrue(finding.text().contains("single, triple"), finding.text());
    }
}
