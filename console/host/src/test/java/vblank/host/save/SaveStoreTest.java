package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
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
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aProcessKilledWhileItSavesLeavesAWholeSave() throws Exception {
        Path file = save("game", filled(1));
        for (int round = 0; round < Integer.getInteger("vblank.kills", 6); round++) {
            Process child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            EndlessSaver.class.getName(),
                            file.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                // Each look at the file is also what a kill at that moment would have left.
                byte seen = assertWhole();
                for (int changes = 0; changes <= 5 + round % 7; ) {
                    assertTrue(child.isAlive());
                    byte now = assertWhole();
                    if (now != seen) changes++;
                    seen = now;
                }
            } finally {
                child.destroyForcibly().waitFor();
            }
            assertWhole();
        }
    }

    /** Saves as fast as the disk allows, and gives up after a minute in case nobody is left to kill it. */
    static final class EndlessSaver {
        private EndlessSaver() {}

        public static void main(String[] arguments) {
            try (var store = new SaveStore(Path.of(arguments[0]), Duration.ZERO, retried -> {})) {
                long start = System.nanoTime();
                for (int n = 0; System.nanoTime() - start < 60e9; n = (n + 1) % 255) {
                    store.saveChanged(filled(1 + n));
                    LockSupport.parkNanos(20_000);
                }
            }
        }
    }

    private byte assertWhole() {
        byte[] ram = load("game");
        assertEquals(List.of(), reports);
        assertTrue(ram[0] != 0, "the save has gone");
        assertArrayEquals(filled(ram[0]), ram);
        return ram[0];
    }

    private Path save(String id, byte[] ram) {
        try (SaveStore store = SaveStore.open(home, id, reports::add)) {
            store.saveChanged(ram);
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
