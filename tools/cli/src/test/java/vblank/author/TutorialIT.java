package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static vblank.author.Desk.vblank;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.harness.TestConsole;

/** Follows the tutorial and the testing page with the very code that they show. */
@Tag("slow")
class TutorialIT {
    @TempDir
    Path folder;

    @Test
    void firstASquareMoves() throws IOException {
        try (TestConsole console = play(1)) {
            assertEquals(Palette.GREEN, console.run(2).pixel(40, 56));
            console.press(Button.RIGHT).run(20);
            assertEquals(Palette.NAVY, console.pixel(40, 56));
            assertEquals(Palette.GREEN, console.pixel(62, 56));
        }
    }

    @Test
    void thenASnakeTurnsButNeverBackOnItself() throws IOException {
        try (TestConsole console = play(2)) {
            console.tap(Button.LEFT).run(12).tap(Button.UP).run(8);
            assertEquals(Palette.YELLOW, cell(console, 5, 6));
            assertEquals(Palette.GREEN, cell(console, 5, 7));
        }
    }

    @Test
    void thenItEatsAndGrows() throws IOException {
        try (TestConsole console = play(3)) {
            assertEquals(Palette.RED, cell(console.run(2), 12, 7));
            console.runUntil(() -> cell(console, 12, 7) == Palette.YELLOW, 100);
            assertEquals(Palette.GREEN, cell(console, 9, 7));
        }
    }

    @Test
    void thenItCanBiteItselfAndStartAgain() throws IOException {
        try (TestConsole console = play(4)) {
            loseWithTwoApples(console);
            assertEquals(Palette.PURPLE, console.pixel(159, 119));
            assertEquals(Palette.NAVY, console.tap(Button.START).run(3).pixel(159, 119));
        }
    }

    @Test
    void theFinishedGameSoundsSavesAndPassesTheCheck() throws IOException {
        try (TestConsole console = play(5)) {
            loseWithTwoApples(console);
            assertEquals(2, console.peekInt(Memory.SAVE));
        }
        Path snake = folder.resolve("Snake.java");
        Path wav = folder.resolve("snake.wav");
        vblank("run", snake, "--refreshes", 90, "--wav", wav).succeeded();
        byte[] sound = Files.readAllBytes(wav);
        long energy = 0;
        for (int i = sound.length / 2; i < sound.length; i++) {
            energy += Math.abs(sound[i]);
        }
        assertNotEquals(0, energy);
        vblank("check", snake, "--strict", "--refreshes", 90).succeeded();
    }

    @Test
    void lastItBecomesAProjectWithATest() throws Exception {
        List<String> blocks = Listing.blocks("tutorial.md");
        assertEquals(7, blocks.size(), "a new block of code needs a test");
        vblank("new", folder.resolve("snake"), "--from", "empty").succeeded();
        Files.writeString(folder.resolve("snake/src/main/java/game/Snake.java"), "package game;\n" + after(blocks, 6));
        Files.writeString(folder.resolve("snake/src/test/java/game/SnakeTest.java"), blocks.get(6));
        assertEquals(1, Desk.test(folder.resolve("snake"), "game.SnakeTest"));
        vblank("run", folder.resolve("snake")).succeeded();
    }

    @Test
    void everyTestOnTheTestingPagePasses() throws Exception {
        List<String> blocks = Listing.blocks("testing.md");
        Path project = folder.resolve("my-game");
        vblank("new", project).succeeded();
        Files.writeString(project.resolve("src/test/java/game/MyGameTest.java"), after(blocks, blocks.size()));
        assertEquals(blocks.size(), Desk.test(project, "game.MyGameTest"));
    }

    /** Eats the apple ahead, finds and eats the next, and turns a circle that is too tight for five cells. */
    private static void loseWithTwoApples(TestConsole console) {
        console.runUntil(() -> cell(console, 12, 7) == Palette.YELLOW, 100);
        int place = 0;
        while (cell(console, place % 20, place / 20) != Palette.RED) {
            place++;
        }
        int x = place % 20;
        int y = place / 20;
        console.runUntil(() -> cell(console, x, 7) == Palette.YELLOW, 200).tap(Button.DOWN);
        console.runUntil(() -> cell(console, x, y) == Palette.YELLOW, 200);
        console.tap(Button.LEFT).run(8).tap(Button.UP).run(8).tap(Button.RIGHT).run(12);
    }

    private static int cell(TestConsole console, int x, int y) {
        return console.pixel(x * 8 + 3, 8 + y * 8 + 3);
    }

    private TestConsole play(int steps) throws IOException {
        Path file = Files.writeString(folder.resolve("Snake.java"), after(Listing.blocks("tutorial.md"), steps));
        return TestConsole.load(file.toString());
    }

    private static String after(List<String> blocks, int count) throws IOException {
        Listing listing = new Listing(blocks.get(0));
        for (String block : blocks.subList(1, count)) {
            listing = listing.with(block);
        }
        return listing.text();
    }
}
