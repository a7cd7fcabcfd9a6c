package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;

class HotExceptionTest {
    @Test
    void anExceptionThatWasCaughtOftenKeepsItsLineAndMessageInAPlainJvm(@TempDir Path folder) throws Exception {
        Path cart = Carts.write(
                folder,
                "int[] cells = new int[9]; int at(int i) { return cells[i]; }",
                "for (int i = 0; i < 200_000; i++) try { at(i % 10); } catch (RuntimeException e) {} at(12);",
                "");
        Path rom = Files.write(folder.resolve("game.rom"), Cartridges.load(cart).toBytes());
        // With -Xbatch a method runs compiled as soon as it is hot, however busy the computer is.
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xbatch",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                rom.toString());
        Process process = java.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(1, process.waitFor());
        assertTrue(said.contains("Game.java:3: ArrayIndexOutOfBoundsException: Index 12 out of bounds"), said);
    }
}
