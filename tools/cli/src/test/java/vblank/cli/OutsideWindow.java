package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.api.Palette;

/** A window of another process on an X11 display, driven as a user would drive it. */
final class OutsideWindow implements AutoCloseable {
    /** Only ever reached by a failing test. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Pattern GEOMETRY =
            Pattern.compile("(?s)upper-left X: +(-?\\d+).*?Y: +(-?\\d+).*Width: (\\d+).*Height: (\\d+)");

    final Process process;
    private final Robot robot = new Robot();
    private final Path log;

    /** Starts a command, and waits for a window with exactly this title to have the keys. */
    OutsideWindow(ProcessBuilder command, Path log, String title) throws Exception {
        this.log = log;
        process = command.redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        awaitTitle(title);
    }

    void awaitTitle(String title) throws Exception {
        await(
                "'" + title + "' to have the keys",
                () -> ask("xdotool", "getactivewindow", "getwindowname").equals(title));
    }

    /** Green once A has been pressed, in this run or a saved one; red before that. */
    static Path savingGame(Path folder) throws IOException {
        return Carts.write(
                folder,
                "int saved;",
                "if (console.input().pressed(Button.A)) console.memory().poke(Memory.SAVE, 1);"
                        + " saved = console.memory().peek(Memory.SAVE);",
                "screen.clear(saved == 1 ? Palette.GREEN : Palette.RED);");
    }

    /** Presses keys by their X11 names, such as {@code ctrl+q}. */
    void key(String key) throws IOException {
        ask("xdotool", "key", key);
    }

    static void type(String text) throws IOException {
        ask("xdotool", "type", "--delay", "30", "--", text);
    }

    /** The inside of the active window; empty between two windows. */
    Rectangle bounds() throws IOException {
        String id = ask("xdotool", "getactivewindow");
        Matcher said = GEOMETRY.matcher(id.isEmpty() ? "" : ask("xwininfo", "-id", id));
        return said.find()
                ? new Rectangle(number(said, 1), number(said, 2), number(said, 3), number(said, 4))
                : new Rectangle();
    }

    /** Presses a key until it has had its effect: one that comes while a window is being remade goes nowhere. */
    void press(String key, String effect, Callable<Boolean> done) throws Exception {
        await(effect, () -> {
            key(key);
            robot.delay(400);
            return done.call();
        });
    }

    /** Presses Ctrl+Q, and gives the exit status. */
    int quit() throws Exception {
        press("ctrl+q", "the end", () -> process.waitFor(1, TimeUnit.SECONDS));
        return process.exitValue();
    }

    boolean shows(int colour) throws IOException {
        Rectangle window = bounds();
        Color middle = robot.getPixelColor((int) window.getCenterX(), (int) window.getCenterY());
        return middle.equals(new Color(Palette.rgb(colour)));
    }

    /** Whether a fiftieth of the window has this colour, as it does with a game's sky beside the studio's editor. */
    boolean showsMuchOf(int colour) throws IOException {
        Rectangle window = bounds();
        if (window.isEmpty()) {
            return false;
        }
        int[] pixels =
                robot.createScreenCapture(window).getRGB(0, 0, window.width, window.height, null, 0, window.width);
        return Arrays.stream(pixels)
                        .filter(rgb -> (rgb & 0xFFFFFF) == Palette.rgb(colour))
                        .count()
                > pixels.length / 50;
    }

    void awaitColour(int colour) throws Exception {
        await("colour " + colour, () -> shows(colour));
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if ((!process.isAlive() && !condition.call()) || System.nanoTime() - start > PATIENCE.toNanos()) {
                close();
                fail("gave up waiting for " + what + ". It printed: " + printed());
            }
            robot.delay(100);
        }
    }

    String printed() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    int exitStatus() throws Exception {
        assertTrue(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), printed());
        return process.exitValue();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private static int number(Matcher said, int group) {
        return Integer.parseInt(said.group(group));
    }

    private static String ask(String... command) throws IOException {
        Process tool = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(tool.getInputStream().readAllBytes(), UTF_8).strip();
    }
}
