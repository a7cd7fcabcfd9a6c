import java.awt.AWTException;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import vblank.cli.Main;

/** Takes the pictures of the real window. {@code Pictures} starts it, with a data folder that holds no settings. */
public final class Screenshots {
    private static final int WITH_CONTROL = 1 << 30;

    private final Robot robot = new Robot();

    private final List<String> wanted;

    private Screenshots(List<String> wanted) throws AWTException {
        this.wanted = wanted;
    }

    /** The arguments name the pictures to take. With none, it takes all. */
    public static void main(String[] args) throws AWTException, IOException {
        // An open window would keep Java running after a failure.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Screenshots camera = new Screenshots(List.of(args));
        camera.take("console", "play skeleton-patrol --input games/skeleton-patrol/src/test/resources/win.txt", 19_000);
        camera.take("lab", "play test-card --vsync off", 6000, KeyEvent.VK_F2, KeyEvent.VK_T);
        int wait = KeyEvent.VK_CONTROL;
        camera.take("studio", "edit", 5000, KeyEvent.VK_ENTER, wait, wait, wait, wait, wait, wait);
        String wood = System.getenv("VBLANK_HOME") + "/wood";
        Main.run(System.out, System.err, "new", wood, "--from", "top-down");
        camera.take("editors", "edit " + wood, 15_000, WITH_CONTROL | KeyEvent.VK_3, wait, wait);
        System.exit(0);
    }

    private void take(String name, String command, int millis, int... keys) throws IOException {
        if (!wanted.isEmpty() && !wanted.contains(name)) {
            return;
        }
        CompletableFuture<Void> window =
                CompletableFuture.runAsync(() -> Main.run(System.out, System.err, command.split(" ")));
        robot.mouseMove(0, 0);
        robot.delay(millis);
        for (int key : keys) {
            press(key < WITH_CONTROL ? new int[] {key} : new int[] {KeyEvent.VK_CONTROL, key - WITH_CONTROL});
            robot.delay(2000);
        }
        JFrame frame = (JFrame) Stream.of(Frame.getFrames())
                .filter(Frame::isShowing)
                .findFirst()
                .orElseThrow(() -> new IOException("The window did not open in time"));
        Rectangle inside = new Rectangle(
                frame.getRootPane().getLocationOnScreen(), frame.getRootPane().getSize());
        ImageIO.write(robot.createScreenCapture(inside), "png", new File("docs/pictures/" + name + ".png"));
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
        window.join();
    }

    private void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
        }
        for (int key : keys) {
            robot.keyRelease(key);
        }
    }
}
