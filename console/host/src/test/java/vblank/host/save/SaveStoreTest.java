package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Memory;

class SaveStoreTest {
    @TempDir
    Path home;

    private final List<String> reports = new ArrayList<>();

    @Test
    void aSaveIsThereNextTimeForItsOwnIdAlone() {
        save("Café", filled(7));
        assertArrayEquals(filled(7), load("Café"));
        assertArrayEquals(filled(0), load("café"));
        assertEquals(List.of(), reports);
    }

    @Test
    void aCartridgeThatSavesNothingMakesNoFile() {
        save("game", filled(0));
        assertFalse(Files.exists(home.resolve("saves")));
    }

    @Test
    void eachDamagedSaveIsSetAsideAndReported() throws IOException {
        Path file = save("game", filled(1));
        Files.writeString(file, "first");
        save("game", filled(2));
        Files.writeString(file, "second");
        assertArrayEquals(filled(0), load("game"));

        assertEquals("first", Files.readString(Path.of(file + ".damaged")));
        assertEquals("second", Files.readString(Path.of(file + ".damaged-2")));
        assertEquals(2, reports.size());
        assertTrue(reports.get(1).contains("kept as " + file.getFileName() + ".damaged-2"), reports.get(1));
    }

    @Test
    void aNewerVersionIsRefusedByNameAndLeftAlone() throws IOException {
        Path file = save("game", filled(1));
        byte[] newer = "VBLANKSV\0\0\0\2 and a layout of its own".getBytes(StandardCharsets.US_ASCII);
        Files.write(file, newer);
        save("game", filled(2));
        assertArrayEquals(newer, Files.readAllBytes(file));
        assertEquals(1, reports.size());
        assertTrue(reports.get(0).contains(file + " is version 2, and this Vblank reads version 1"), reports.get(0));
    }

    @Test
    void aSaveThatCannotBeReadIsLeftAlone() throws IOException {
        Path file = Files.createDirectories(save("game", filled(0)));
        save("game", filled(2));
        assertTrue(Files.isDirectory(file));
        assertEquals(1, reports.size());
        assertTrue(reports.get(0).startsWith("Cannot read the save " + file), reports.get(0));
    }

    @Test
    void theOlderOfTwoWindowsSavesToACopyAndSaysSo() {
        save("game", filled(1));
        SaveStore older = SaveStore.open(home, "game", reports::add);
        save("game", filled(2));
        older.saveChanged(filled(1), filled(3));
        older.close();
        assertTrue(older.whyAside().orElseThrow().startsWith("Another window is saving"));
        assertArrayEquals(filled(2), load("game"));
        try (older) {
            assertTrue(older.bringBack(older.kept().get(0)));
            assertEquals(Optional.empty(), older.whyAside());
        }
        assertArrayEquals(filled(3), load("game"));
        try (SaveStore store = SaveStore.open(home, "game", reports::add)) {
            assertEquals(2, store.kept().size(), "the other window's progress is now a copy too");
        }
    }

    private Path save(String id, byte[] ram) {
        try (SaveStore store = SaveStore.open(home, id, reports::add)) {
            store.saveChanged(store.ram(), ram);
            return store.file();
        }
    }

    private byte[] load(String id) {
        try (SaveStore store = SaveStore.open(home, id, reports::add)) {
            return store.ram();
        }
    }

    private static byte[] filled(int value) {
        byte[] ram = new byte[Memory.SAVE_SIZE];
        Arrays.fill(ram, (byte) value);
        return ram;
    }
}
