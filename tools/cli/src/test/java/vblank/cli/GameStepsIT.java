package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Button;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;
import vblank.course.CourseFiles;

/** What the lessons say of the built-in games, happens. If a game changes, mend the game or {@code GameSteps}. */
class GameStepsIT {
    private static final String LOOT_HINT = "Loot!";

    @Test
    void withTwoFlagsEveryOrderOfSlapRingGivesTheSameStory() throws LoadException {
        try (Student two = Student.at("slaps", "In a game").waits(200)) {
            assertTrue(two.reads("beat 2") && two.reads("Harry slaps Baldy"));
            assertTrue(two.taps(Button.A).taps(Button.LEFT).reads("Baldy slaps Chump"));
            assertTrue(two.reads("Every order gives the same"));
            assertFalse(two.taps(Button.B).reads("Every order gives the same"));
        }
    }

    private static int figure(Student student, String watch, String pattern) {
        Matcher figure = Pattern.compile(pattern).matcher(student.watch(watch));
        return figure.find() ? Integer.parseInt(figure.group(1)) : -1;
    }

    @Test
    void theFirstKillIsHeardByATutorialThatThenStopsListening() throws LoadException {
        try (Student student = Student.at("events", "In a game").waits(60)) {
            int listening = figure(student, "Events", "(\\d+) listening");
            int heard = figure(student, "Events", "(\\d+) heard");
            assertTrue(listening >= 24, "dozens, not " + listening);
            assertFalse(student.reads(LOOT_HINT));
            assertTrue(student.waits(130).reads(LOOT_HINT));
            assertEquals(listening - 1, figure(student, "Events", "(\\d+) listening"));
            assertTrue(figure(student, "Events", "(\\d+) heard") > heard);
        }
    }

    @Test
    void thePlannersPageGrowsOldUnwrittenWhileTheBattleGoesOn() throws LoadException {
        try (Student student = Student.at("pages", "In a game")) {
            int oldest = 0;
            for (int refresh = 0; refresh < 300; refresh++) {
                oldest = Math.max(oldest, figure(student.waits(1), "battle", "age (\\d+), 1 reading"));
            }
            assertTrue(oldest >= 55 && oldest <= 125, "held for " + oldest + " updates");
            assertEquals(4, student.watch("battle").lines().count());
            assertTrue(student.reads("planner"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slap-ring", "skeleton-patrol", "skirmish"})
    void theCodeThatIsQuotedIsTheGames(String game) throws IOException, LoadException {
        StringBuilder source = new StringBuilder();
        for (Path file :
                Disk.tree(Path.of("../../games", game, "src/main/java")).values()) {
            source.append(Files.readString(file));
        }
        CourseFiles.text("games/" + game + ".txt")
                .lines()
                .map(String::strip)
                .filter(line -> !line.startsWith("//"))
                .forEach(line -> assertTrue(source.indexOf(line) >= 0, line));
    }
}
