package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.function.Executable;
import vblank.api.Cartridge;
import vblank.machine.Setup;
import vblank.machine.model.Fault;
import vblank.machine.model.Meter;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;

/** A small cartridge, and ways to put it on disk and to judge what comes back. */
public final class Fixtures {
    public static final String BALL = """
            import vblank.api.*;

            public class Ball implements Cartridge {
                private int x = 80;

                @Override public void update(Console console) {
                    if (console.input().held(Button.LEFT)) x--;
                    if (console.input().held(Button.RIGHT)) x++;
                }

                @Override public void draw(Screen screen) {
                    screen.clear(Palette.NAVY);
                    screen.fillCircle(x, 60, 4, Palette.YELLOW);
                }
            }
            """;

    private Fixtures() {}

    /** Ball, with more members. */
    public static String ballWith(String members) {
        return BALL.replace("private int x = 80;", "private int x = 80; " + members);
    }

    public static Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(UTF_8));
    }

    public static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    public static void link(Path link, Path target) {
        try {
            Files.createDirectories(link.getParent());
            Files.createSymbolicLink(link, target);
        } catch (IOException e) {
            abort("This user may not make symbolic links");
        }
    }

    public static Cartridge insert(Rom rom) {
        var meter = new Meter(() -> {
            throw new IllegalStateException("out of cycles");
        });
        meter.limit(1_000_000);
        var out = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        return rom.insert(new Program.Socket(meter, new Random(0), out, message -> {
            throw new IllegalStateException(message);
        }));
    }

    /** What a cartridge prints, and then its fault if it has one, in half a second on the fastest clock. */
    public static String printedBy(Rom rom) {
        var printed = new ByteArrayOutputStream();
        try (var machine = new ThreadedMachine(
                new Setup(rom)
                        .settings(Settings.DEFAULT.with("cpu", "500MHz"))
                        .out(new PrintStream(printed, true, UTF_8)),
                ThreadedMachine.Video.INLINE)) {
            machine.run(30);
            return printed.toString(UTF_8)
                    + machine.fault().map(Fault::describe).orElse("");
        }
    }

    public static void assertRefused(Executable load, String words) {
        assertFails(load, 1, words);
    }

    public static void assertUnreadable(Executable load, String words) {
        assertFails(load, 2, words);
    }

    private static void assertFails(Executable load, int status, String words) {
        LoadException failure = assertThrows(LoadException.class, load);
        assertTrue(failure.getMessage().contains(words), failure.getMessage());
        assertEquals(status, failure.exitStatus(), failure.getMessage());
    }
}
