package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import vblank.api.Screen;
import vblank.desktop.screen.Placement;
import vblank.desktop.screen.ScreenView;
import vblank.host.files.DataFolder;

/**
 * A {@code vblank} command with its window on the real display, driven by real key and mouse events. It runs in this JVM
 * so that a test can also read the labels. Tests that use it are tagged "window", and need a window manager.
 */
final class RealWindow implements AutoCloseable {
    /** Only ever reached by a failing test. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    final Robot robot;
    private final CompletableFuture<Ran> command;

    private RealWindow(Object... arguments) throws AWTException {
        robot = new Robot();
        robot.setAutoWaitForIdle(false);
        robot.mouseMove(0, 0);
        command = CompletableFuture.supplyAsync(() -> Ran.command(arguments), work -> new Thread(work).start());
        await("the window to have the keys", () -> command.isDone() || focusOwner() != null);
        if (command.isDone()) {
            fail("the command ended at once: " + command.join());
        }
    }

    /** Opens the window as a new user would see it. */
    static RealWindow open(Object... arguments) throws AWTException, IOException {
        if (Files.exists(home())) {
            try (Stream<Path> files = Files.walk(home())) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return reopen(arguments);
    }

    /** Opens the window with the settings and saves that the last one left. */
    static RealWindow reopen(Object... arguments) throws AWTException {
        return new RealWindow(arguments);
    }

    /** The data folder, which the build points into target. Anything else is somebody's own, and is not touched. */
    static Path home() {
        Path home = DataFolder.locate();
        assertEquals(Path.of("target", "home").toAbsolutePath(), home, "run the window tests through Maven");
        return home;
    }

    /** Presses keys in order and releases them in reverse, so the first may be modifiers. */
    void key(int... codes) {
        Arrays.stream(codes).forEach(robot::keyPress);
        for (int i = codes.length - 1; i >= 0; i--) {
            robot.keyRelease(codes[i]);
        }
    }

    void type(String text) throws IOException {
        OutsideWindow.type(text);
    }

    /** Clicks the middle of the component with this name. */
    void click(String name) {
        Component target = find(name);
        Point corner = onSwing(target::getLocationOnScreen);
        click(new Point(corner.x + target.getWidth() / 2, corner.y + target.getHeight() / 2));
    }

    void click(Point point) {
        robot.mouseMove(point.x, point.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Waits for a component with this name to be showing, in any window. */
    Component find(String name) {
        await(name + " to show", () -> showing(name).isPresent());
        return showing(name).orElseThrow();
    }

    Optional<Component> showing(String name) {
        return onSwing(() -> Arrays.stream(Window.getWindows())
                .flatMap(RealWindow::descendants)
                .filter(component -> component.isShowing() && name.equals(component.getName()))
                .findFirst());
    }

    /** The text of a label, a button or a text area. */
    String text(String name) {
        Component component = find(name);
        return onSwing(() -> component instanceof JLabel label
                ? label.getText()
                : component instanceof AbstractButton button
                        ? button.getText()
                        : ((JTextComponent) component).getText());
    }

    void awaitText(String name, String part) {
        await(
                () -> name + " to say '" + part + "', not '" + text(name) + "'",
                () -> text(name).contains(part));
    }

    void await(String what, BooleanSupplier condition) {
        await(() -> what, condition);
    }

    private void await(Supplier<String> what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                fail("gave up waiting for " + what.get());
            }
            robot.delay(10);
        }
    }

    /** Where the console's picture is on the display. */
    Rectangle pictureBounds() {
        ScreenView view = (ScreenView) find("screen");
        return onSwing(() -> {
            Placement placement = view.placement();
            Rectangle bounds = placement.bounds();
            Point corner = view.getLocationOnScreen();
            bounds.translate(corner.x, corner.y);
            return bounds;
        });
    }

    /** The 160x120 colours that the display really shows, each taken from the middle of its square. */
    int[] picture() {
        BufferedImage shot = robot.createScreenCapture(pictureBounds());
        int scale = shot.getWidth() / Screen.WIDTH;
        int[] colours = new int[Screen.WIDTH * Screen.HEIGHT];
        Arrays.setAll(
                colours,
                at -> shot.getRGB(at % Screen.WIDTH * scale + scale / 2, at / Screen.WIDTH * scale + scale / 2)
                        & 0xFFFFFF);
        return colours;
    }

    int colourAt(int x, int y) {
        return picture()[y * Screen.WIDTH + x];
    }

    /** Presses Ctrl+Q and waits for the command to end. */
    Ran quit() {
        key(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
        return ended();
    }

    @Override
    public void close() {
        if (!command.isDone()) {
            onSwing(() -> {
                List<Frame> frames = List.of(Frame.getFrames());
                frames.stream()
                        .filter(Frame::isShowing)
                        .forEach(frame -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
                return frames;
            });
            ended();
        }
        await("the window to give up the keys", () -> focusOwner() == null);
    }

    static <T> T onSwing(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    static Component focusOwner() {
        return onSwing(
                () -> KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
    }

    private Ran ended() {
        return command.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    private static Stream<Component> descendants(Component component) {
        Component[] children = component instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(RealWindow::descendants));
    }
}
