package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesIT {
    @TempDir
    Path folder;

    private static void assertRefused(int status, String complaint, Ran ran) {
        assertEquals(status, ran.status(), ran.err());
        assertTrue(ran.err().contains(complaint), ran.err());
        assertFalse(ran.err().contains("\tat ") || ran.err().contains("Exception"), ran.err());
        assertEquals("", ran.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run test-card --mode double   | use single, copy, flip or triple
            run test-card --cpu 9GHz      | from 0.1MHz to 500MHz
            run test-card --refreshes -5  | whole number from 1
            run test-card --seed x        | seed must be a whole number
            run test-card --scale 0       | from 1 to 16
            run test-card --vsinc on      | --vsync
            run test-card --mdoe flip     | Did you mean --mode
            check test-card skirmish      | is one word too many
            run test-card --input no.txt  | no such file
            run test-card --report .      | folder
            run                           | CART
            run missing.rom               | missing.rom
            run skirmsh                   | skirmish
            Ball.java                     | vblank play CART
            """)
    void aBadOptionOrAMissingFileIsOneMessageAndStatusTwo(String line, String complaint) {
        assertRefused(2, complaint, Ran.command((Object[]) line.split(" ", -1)));
    }

    @Test
    void aDamagedRomIsStatusTwoAndACompileErrorStatusOne() throws IOException {
        assertRefused(2, "x.rom", Ran.command("run", Files.writeString(folder.resolve("x.rom"), "not a zip")));
        assertRefused(1, "Game.java:4", Ran.command("run", Carts.write(folder, "", "nonsense();", "")));
    }

    @Test
    void aForgottenImportGetsAHint() throws IOException {
        Path cart = Carts.write(folder, "World world;", "", "");
        assertRefused(1, "add \"import vblank.kit.*;\"", Ran.command("run", cart));
    }

    @Test
    void theMainFileOfAProjectPlaysTheProject() {
        Path project = folder.resolve("rocks");
        assertEquals(0, Ran.command("new", project).status());
        Ran ran = Ran.command("run", project.resolve("src/main/java/game/Rocks.java"), "--refreshes", 5);
        assertEquals(0, ran.status(), ran.err());
        assertEquals(Ran.command("run", project, "--refreshes", 5), ran);
    }

    @Test
    void anOutputNeverOverwritesAnInputOrAnotherOutput() throws IOException {
        Path cart = Carts.write(folder, "", "", "");
        Path script = Files.writeString(folder.resolve("in.txt"), "1 tap a");
        Path twice = folder.resolve("out");
        assertRefused(2, "would overwrite", Ran.command("build", cart, "-o", cart));
        assertRefused(2, "would overwrite", Ran.command("run", cart, "--input", script, "--report", script));
        assertRefused(2, "would overwrite", Ran.command("run", cart, "--gif", twice, "--wav", twice));
        assertEquals("1 tap a", Files.readString(script));
    }

    @Test
    void playWithNoDisplaySaysWhatToUseInstead() throws Exception {
        assertRefused(
                2, "vblank run", Ran.jar(List.of("-Djava.awt.headless=true"), process -> {}, "play", "test-card"));
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertTrue(Ran.command("--version").out().matches("Vblank \\d+\\.\\d+\\.\\d+\\R"));
        assertTrue(Ran.command("run", "--help").out().contains("--tick-rate"));
    }
}
