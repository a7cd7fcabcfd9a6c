package vblank.project.code;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;

class FileChangesTest {
    private static final String GAME = "package game;\r\n// A Hero.\r\nclass Game { Hero hero = new Hero(); }\r\n";

    @TempDir
    Path folder;

    private Path game;
    private Path hero;
    private GameFolder project;
    private Documents documents;
    private FileChanges changes;

    @BeforeEach
    void open() throws Exception {
        Path sources = Files.createDirectories(folder.resolve("src/main/java/game"));
        game = Files.writeString(sources.resolve("Game.java"), GAME);
        hero = Files.writeString(sources.resolve("Hero.java"), "package game;\nclass Hero {}\n");
        Files.writeString(folder.resolve("cartridge.properties"), "# Mine\nmain = game.Hero\n");
        project = GameFolder.at(folder);
        documents = new Documents(folder, folder.resolve("data"), Runnable::run, new Documents.Listener() {});
        changes = new FileChanges(project, documents);
    }

    @Test
    void aClassIsRenamedEverywhereAsOneStep() throws Exception {
        Path knight = changes.rename(hero, " Knight ", project.list());
        documents.sync();
        assertFalse(Files.exists(hero));
        assertEquals("package game;\nclass Knight {}\n", Files.readString(knight));
        assertEquals(GAME.replace("Hero hero = new Hero", "Knight hero = new Knight"), Files.readString(game));
        assertEquals("# Mine\nmain = game.Knight\n", Files.readString(folder.resolve("cartridge.properties")));
        documents.undo(Set.of(knight));
        documents.sync();
        assertEquals(GAME, Files.readString(game));
        assertEquals(List.of(game, hero), project.sources());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Game", "Game.java", "", "two words", "../Out"})
    void aNameThatIsTakenOrIsNoClassChangesNothing(String name) throws Exception {
        assertThrows(IOException.class, () -> changes.newClass(name, hero));
        assertThrows(IOException.class, () -> changes.rename(hero, name, project.list()));
        assertEquals(Optional.empty(), documents.undo(Set.of(game, hero)));
    }

    @Test
    void aDeletedFileIsKeptOutOfTheBuild() throws Exception {
        Path kept = changes.delete(hero);
        assertFalse(documents.withEdits(project.list()).contains(hero));
        documents.sync();
        assertEquals(List.of(game), project.sources());
        assertEquals("package game;\nclass Hero {}\n", Files.readString(kept));
    }

    @Test
    void anAddedFileReplacesNoOther() throws Exception {
        Path first = changes.add("level.txt", new byte[] {1}, hero);
        assertEquals(first, changes.add("level.txt", new byte[] {1}, hero));
        assertEquals(folder.resolve("assets/level-2.txt"), changes.add("level.txt", new byte[] {2}, hero));
        documents.sync();
        assertArrayEquals(new byte[] {1}, Files.readAllBytes(first));
    }
}
