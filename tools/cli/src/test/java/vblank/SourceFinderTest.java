package vblank;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceFinderTest {
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"target/classes", "out/production/pong", "bin", "", "src/main/java/game", "src"})
    void aProjectIsFoundFromAnywhereInsideIt(String start) throws IOException {
        write("pong/cartridge.properties", "main=game.Pong");
        game("pong/src/main/java/game/Pong.java");
        assertEquals(folder.resolve("pong"), find("game.Pong", "pong/" + start));
        assertEquals(List.of(), notes);
    }

    @Test
    void theProjectOfTheClassFileWinsOverThatOfTheWorkingFolder() throws IOException {
        game("new/src/main/java/game/Pong.java");
        game("old/src/main/java/game/Pong.java");
        assertEquals(folder.resolve("new"), find("game.Pong", "new/target/classes", "old"));
    }

    @Test
    void theWorkingFolderServesWhenTheClassesAreElsewhere() throws IOException {
        game("pong/src/Pong.java");
        assertEquals(folder.resolve("pong"), find("Pong", "editor/cache", "pong"));
    }

    @Test
    void oneOfSeveralLooseGamesPlaysAlone() throws IOException {
        game("course/src/Snake.java");
        assertEquals(game("course/src/Pong.java"), find("Pong", "course/out"));
        assertEquals(game("Ball.java"), find("Ball", ""));
        assertEquals(game("Rocks (1).java"), find("Rocks", "Rocks (1).java"));
    }

    @Test
    void anotherMainInThePropertiesIsPointedOut() throws IOException {
        write("cartridge.properties", "Main = game.Snake\r\n");
        game("src/main/java/game/Pong.java");
        assertEquals(folder, find("game.Pong", ""));
        assertTrue(notes.get(0).contains("main=game.Snake"), notes.toString());
    }

    @Test
    void missingSourceIsNamed() {
        var failure = assertThrows(FileNotFoundException.class, () -> find("game.Pong", "nowhere"));
        assertTrue(failure.getMessage().contains("game/Pong.java"), failure.getMessage());
    }

    private Path find(String className, String... starts) throws IOException {
        return SourceFinder.find(
                className, List.of(starts).stream().map(folder::resolve).toList(), notes::add);
    }

    private Path game(String name) throws IOException {
        return write(name, "class Game implements Cartridge {}");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
