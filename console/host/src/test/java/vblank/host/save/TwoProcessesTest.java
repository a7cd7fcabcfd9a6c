package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two consoles play one game, and either is killed at any moment. Each counts its own steps in its own part of save RAM. */
@Tag("slow")
class TwoProcessesTest {
    @TempDir
    Path home;

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noStepThatHasReachedTheDiskIsEverDestroyed() throws Exception {
        Path file = SaveStore.file(home, "game");
        Random random = new Random(1);
        Process[] consoles = {start(file, 0), start(file, 1)};
        int[] seen = new int[2];
        try {
            for (int kills = 0; kills < 10; kills++) {
                int victim = random.nextInt(2);
                // Each look at the disk is also what a kill at that moment would have left.
                for (int goal = seen[victim] + 1 + random.nextInt(200); seen[victim] < goal; ) {
                    assertTrue(consoles[0].isAlive() && consoles[1].isAlive());
                    look(file, seen);
                }
                consoles[victim].destroyForcibly().waitFor();
                look(file, seen);
                consoles[victim] = start(file, victim);
            }
        } finally {
            for (Process console : consoles) {
                console.destroyForcibly().waitFor();
            }
        }
        assertTrue(seen[0] > 0 && seen[1] > 0);
    }

    private static void look(Path file, int[] seen) throws IOException {
        int[] onDisk = furthest(file);
        for (int console = 0; console < 2; console++) {
            assertTrue(onDisk[console] >= seen[console], "console " + console + " has lost steps");
            seen[console] = onDisk[console];
        }
    }

    /** The highest count of each console in the save and its copies, every one of which has to be whole. */
    private static int[] furthest(Path file) throws IOException {
        int[] counts = new int[2];
        // Under the lock, since a listing can miss a file that is being replaced.
        SaveLock.holding(file, () -> {
            File[] saves = file.getParent().toFile().listFiles((folder, name) -> name.contains(".sav"));
            for (File save : Objects.requireNonNullElse(saves, new File[0])) {
                ByteBuffer ram = ((SaveFormat.Whole) SaveFormat.decode(Files.readAllBytes(save.toPath()))).ram();
                Arrays.setAll(counts, console -> Math.max(counts[console], ram.getInt(4 * console)));
            }
        });
        return counts;
    }

    private static Process start(Path file, int console) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        return new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classes,
                        Counting.class.getName(),
                        file.toString(),
                        "" + console)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Saves as fast as the disk allows, and gives up after two minutes in case nobody is left to kill it. */
    static final class Counting {
        private Counting() {}

        public static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0]);
            int console = Integer.parseInt(arguments[1]);
            try (var store = new SaveStore(file, Duration.ZERO, told -> {})) {
                long start = System.nanoTime();
                for (int step = furthest(file)[console] + 1; System.nanoTime() - start < 120e9; step++) {
                    store.saveChanged(
                            store.ram(),
                            ByteBuffer.wrap(store.ram())
                                    .putInt(4 * console, step)
                                    .array());
                    LockSupport.parkNanos(500_000);
                    if (step % 50 == 0) {
                        store.rejoin();
                    }
                }
            }
        }
    }
}
