package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.api.Audio;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.listeners.Sounds;
import vblank.games.skeletonpatrol.listeners.Tutorial;

class ListenersTest {
    private final Stage stage = new Stage(".......", ".......", "..@....", ".......", ".......");

    @Test
    void theLootHintIsShownForTheFirstKillOnly() {
        Tutorial tutorial = new Tutorial(stage.events);
        assertNotEquals(Tutorial.LOOT_HINT, tutorial.hint());

        stage.sentry(15, 0);
        stage.swing();
        assertEquals(Tutorial.LOOT_HINT, tutorial.hint());

        for (int second = 0; second < 10; second++) tutorial.update(1);
        stage.sentry(15, 0);
        stage.swing();
        assertEquals(2, stage.heard(Event.EnemyDied.class).size());
        assertEquals("", tutorial.hint());
    }

    @Test
    void nothingIsHeardUntilTheDispatch() {
        Score score = new Score(stage.events);

        stage.sentry(15, 0).strike(stage.hero);
        assertEquals(0, score.points());
        stage.events.dispatch();

        assertEquals(50, score.points());
    }

    @Test
    void oneSwingThatHitsThreeSkeletonsAsksForThreeWailsInOneUpdateSoThatTheChipMergesThem() {
        List<Object> asked = new ArrayList<>();
        Audio tapped = (Audio) Proxy.newProxyInstance(
                Audio.class.getClassLoader(), new Class<?>[] {Audio.class}, (proxy, method, arguments) -> {
                    asked.add(arguments[0]);
                    return true;
                });
        Sounds.listen(stage.events, tapped, event -> 0);
        threeAbreast();

        stage.run(Stage.SWORD, 1);
        assertEquals(1, asked.size(), "the swish");
        asked.clear();
        stage.rest(1);

        assertEquals(Collections.nCopies(3, Sounds.WAIL), asked);
    }

    @Test
    void killsInAChainAreWorthMoreUntilItBreaks() {
        Score score = new Score(stage.events);
        threeAbreast();

        stage.swing();
        assertEquals(50 + 100 + 150, score.points());

        score.update(3);
        stage.sentry(200, 0).strike(stage.hero);
        stage.events.dispatch();
        assertEquals(300 + 50, score.points());
    }

    @Test
    void theRulesNameNoListenerAndNoHardware() throws IOException {
        try (var files = Files.list(Path.of("src/main/java/vblank/games/skeletonpatrol/rules"))) {
            for (Path file : files.toList()) {
                for (String line : Files.readAllLines(file)) {
                    assertFalse(line.matches("import (static )?vblank\\.(api|games)\\..*"), file + ": " + line);
                }
            }
        }
    }

    private void threeAbreast() {
        for (int rank = -1; rank <= 1; rank++) stage.sentry(21, rank * Maze.CELL);
    }
}
