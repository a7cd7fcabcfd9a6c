package vblank.project.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest implements Documents.Listener {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    private final Queue<Runnable> swing = new ArrayDeque<>();
    private final List<Path> copies = new ArrayList<>();
    private Documents documents;
    private Path game;

    @Override
    public void conflict(Path file, Path copy) {
        copies.add(copy);
    }

    @BeforeEach
    void open() throws IOException {
        game = Files.writeString(folder.resolve("Game.java"), "a\nb\n");
        documents = new Documents(folder, home, swing::add, this);
        documents.read(game);
    }

    private void type(Path file, String text) throws IOException {
        documents.edit("Typing", Map.of(file, documents.encode(file, text)));
    }

    private void settle() {
        for (int i = 0; i < 3; i++) {
            documents.sync();
            while (!swing.isEmpty()) {
                swing.remove().run();
            }
        }
    }

    @Test
    void aFileThatIsNotChangedIsNotWritten() throws IOException {
        Files.setLastModifiedTime(game, FileTime.fromMillis(0));
        type(game, "a\nb\n");
        settle();
        assertEquals(0, Files.getLastModifiedTime(game).toMillis());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void anEditKeepsTheEncodingAndEveryLineEnd(String name) throws IOException {
        Charset charset = Charset.forName(name);
        String mark = name.startsWith("UTF") ? "\uFEFF" : "";
        Path file = Files.writeString(folder.resolve("Old.java"), mark + "café\r\nb\nc\r\n", charset);
        type(file, "café\nb\nc\nd\n");
        settle();
        assertEquals(mark + "café\r\nb\nc\r\nd\r\n", Files.readString(file, charset));
        type(file, "café\nb\nЖ\n");
        assertEquals("café\nb\nЖ\n", documents.text(file));
    }

    @Test
    void anOutsideChangeIsTakenUpAndCanBeUndone() throws IOException {
        type(game, "a\nb\nmine\n");
        settle();
        Files.writeString(game, "theirs\na\nb\nmine\n");
        settle();
        assertEquals("theirs\na\nb\nmine\n", documents.text(game));
        assertEquals(List.of(), copies);
        assertEquals(Optional.of("Outside change"), documents.undo(Set.of(game)));
        assertEquals("a\nb\nmine\n", documents.text(game));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConflictKeepsBothWhetherOrNotOursWasSavedFirst(boolean saved) throws IOException {
        type(game, "a\nb\nmine\n");
        if (saved) {
            settle();
        }
        Files.writeString(game, "a\nb\ntheirs\n");
        settle();
        assertEquals("a\nb\ntheirs\n", Files.readString(game));
        assertEquals("a\nb\ntheirs\n", documents.text(game));
        assertEquals(List.of(folder.resolve("conflicts/Game-1.java")), copies);
        assertEquals("a\nb\nmine\n", Files.readString(copies.get(0)));
    }

    @Test
    void whatIsTypedWhileAConflictIsOnItsWayIsKeptToo() throws IOException {
        type(game, "mine");
        Files.writeString(game, "theirs");
        documents.sync();
        type(game, "mine and more");
        settle();
        assertEquals("theirs", Files.readString(game));
        assertEquals("mine and more", Files.readString(copies.get(copies.size() - 1)));
    }

    @Test
    void workThatCannotBeWrittenComesBackInTheNextSession() throws IOException {
        Path file = folder.resolve("src/New.java");
        type(file, "precious");
        Path obstacle = Files.writeString(folder.resolve("src"), "");
        assertTrue(documents.sync().orElseThrow().contains("A spare copy is safe"));

        Files.delete(obstacle);
        documents = new Documents(folder, home, swing::add, this);
        documents.recover();
        settle();
        assertEquals("precious", Files.readString(file));
        assertEquals(List.of(), new SpareCopies(folder, home).rescued());
    }

    @Test
    void aRenameNeverReplacesAFileAndNothingIsWrittenOutside() throws IOException {
        Path other = Files.writeString(folder.resolve("Other.java"), "other");
        assertThrows(IOException.class, () -> documents.rename(game, other, Map.of()));
        assertThrows(IOException.class, () -> type(folder.resolve("../x"), ""));
        documents.rename(game, folder.resolve("Third.java"), Map.of());
        settle();
        assertFalse(Files.exists(game));
        assertEquals("a\nb\n", Files.readString(folder.resolve("Third.java")));
    }

    private String afterAKill() throws IOException {
        settle();
        documents = new Documents(folder, home, swing::add, this);
        documents.recover();
        return documents.text(game);
    }

    @Test
    void aDraftStaysOutOfItsFileAndSurvivesAKillUnlessItIsTakenBack() throws IOException {
        documents.draft(game, "half");
        assertEquals("half", afterAKill());
        assertEquals("a\nb\n", Files.readString(game));

        documents.draft(game, "half a");
        settle();
        type(game, "half");
        assertEquals("half", afterAKill());

        type(game, "whole");
        documents.draft(game, "whole a");
        settle();
        documents.undo(Set.of(game));
        assertEquals("half", afterAKill());
        assertEquals(List.of(), copies);
    }

    @Test
    void editsThatShareFilesUndoToTheFirstBytesInAnyOrder() throws IOException {
        List<Path> files = List.of(game, folder.resolve("hero.png"), folder.resolve("hero.json"));
        Random random = new Random(3);
        for (int step = 0; step < 400; step++) {
            int place = random.nextInt(3);
            Path one = files.get(place);
            byte[] bytes = ("step " + step).getBytes(UTF_8);
            switch (random.nextInt(5)) {
                case 0 -> documents.undo(Set.of(one));
                case 1 -> documents.redo(Set.of(one));
                case 2 -> documents.edit("Both", Map.of(one, bytes, files.get((place + 1) % 3), bytes));
                default -> documents.edit("One", Map.of(one, bytes), random.nextBoolean());
            }
        }
        settle();
        byte[] last = Files.readAllBytes(game);
        int undone = 0;
        for (Path file : files) {
            while (documents.undo(Set.of(file)).isPresent()) {
                undone++;
            }
        }
        settle();
        assertEquals("a\nb\n", Files.readString(game));
        assertFalse(Files.exists(files.get(1)) || Files.exists(files.get(2)));
        for (int i = 0; i < undone; i++) {
            documents.redo(Set.copyOf(files));
        }
        assertArrayEquals(last, documents.read(game).orElseThrow());
    }
}
