package vblank.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.api.Palette;

class SavesTest {
    private final Bench game = new Bench();
    private final SaveData save = new SaveData(game.console);

    @AfterEach
    void switchOff() {
        game.close();
    }

    @Test
    void valuesComeBackInTheNextRunWhateverNamesCameAndWent() {
        save.put("old", "to be removed");
        save.put("gold", Integer.MIN_VALUE);
        save.put("name", "Zoë ♥\n");
        save.put("speed", 0.1);
        save.put("won", true);
        save.remove("old");
        try (Bench next = new Bench(game.player.run(1).saveRam())) {
            SaveData read = new SaveData(next.console);
            assertEquals(Integer.MIN_VALUE, read.getInt("gold", 0));
            assertEquals("Zoë ♥\n", read.getString("name", ""));
            assertEquals(0.1, read.getDouble("speed", 0));
            assertTrue(read.getBoolean("won", false));
            assertFalse(read.has("old"));
            assertEquals(7, read.getInt("new", 7));
            assertEquals(7, read.getInt("name", 7));
        }
    }

    @Test
    void twoOfThemSeeEachOthersValues() {
        SaveData other = new SaveData(game.console);
        save.put("a", 1);
        other.put("b", 2);
        save.put("c", 3);
        assertEquals(6, other.getInt("a", 0) + save.getInt("b", 0) + other.getInt("c", 0));
    }

    @Test
    void aFullSaveSaysSoAndLosesNothingNotEvenBytesThatWerePoked() {
        game.console.memory().pokeInt(Memory.SAVE + 96, -1);
        save.put("map", "x".repeat(3900));
        String message = assertThrows(IllegalStateException.class, () -> save.put("diary", "y".repeat(100)))
                .getMessage();
        assertTrue(message.contains("full: \"diary\" needs 28 bytes more"), message);
        assertFalse(save.has("diary"));
        assertEquals(3900, new SaveData(game.console).getString("map", "").length());
        assertEquals(-1, game.console.memory().peekInt(Memory.SAVE + 96));
        save.remove("map");
        save.put("diary", "y".repeat(3900));
    }

    @Test
    void theTableKeepsTheBestFiveWithTheOlderOfTwoEqualsAhead() {
        HighScores scores = new HighScores(game.console, save, "scores");
        for (int points : new int[] {30, 0, 10, 50, 20, 40}) scores.add("P" + points, points);
        scores.add("Later", 30);
        assertEquals(
                List.of("P50", "P40", "P30", "Later", "P20"),
                scores.entries().stream().map(HighScores.Entry::name).toList());
        assertFalse(scores.qualifies(20));
    }

    @Test
    void aHighScoreIsSavedBeforeItsNameIsGiven() {
        HighScores scores = new HighScores(game.console, save, "scores");
        scores.offer(game.scenes, 70, game.note("closed"));
        assertEquals(List.of(new HighScores.Entry("?", 70)), scores.entries());
        game.player.run(40).type("Ann\n").run(30);
        assertEquals(List.of(new HighScores.Entry("Ann", 70)), scores.entries());
        assertEquals(List.of("closed"), game.tap(Button.A).done);
        assertTrue(game.scenes.isEmpty());
    }

    @Test
    void noHalfCoveredWordsShowRoundTheNameOrTheTable() {
        game.scenes.push(new Menu(game.console).title("You win").width(160).bottom(30));
        new HighScores(game.console, save, "scores").offer(game.scenes, 70, () -> {});
        assertEquals(Palette.BLACK, game.player.run(40).pixel(8, 6));
        assertEquals(Palette.BLACK, game.player.type("Ann\n").run(30).pixel(8, 6));
    }
}
