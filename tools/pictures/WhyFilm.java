import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.swing.JFrame;
import javax.swing.JList;
import vblank.cli.Main;
import vblank.desktop.screen.ScreenView;

/** Films the real studio as a jump is tuned and a pixel is asked about. {@code Pictures} starts it. */
public final class WhyFilm {
    private static final Path FILM = Path.of("docs", "pictures", "why.gif");

    /** Long enough for a build and an answer. */
    private static final int SETTLING = Integer.getInteger("settling", 4000);

    private final Robot robot = new Robot();
    private final ImageWriter gif = ImageIO.getImageWritersByFormatName("gif").next();

    private WhyFilm() throws AWTException {}

    public static void main(String[] args) throws AWTException, IOException {
        // An open window would keep Java running after a failure.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Path game = Path.of(System.getenv("VBLANK_HOME"), "meadow");
        Main.run(System.out, System.err, "new", game.toString(), "--from", "platformer");
        CompletableFuture.runAsync(() -> Main.run(System.out, System.err, "edit", game.toString()));
        Files.deleteIfExists(FILM);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(FILM.toFile())) {
            WhyFilm film = new WhyFilm();
            film.gif.setOutput(out);
            film.gif.prepareWriteSequence(null);
            film.act(game.resolve("src/main/java/game/Platformer.java"));
            film.gif.endWriteSequence();
        }
        System.exit(0);
    }

    private void act(Path source) throws IOException {
        while (((JList<?>) find("fields")).getModel().getSize() == 0) {
            robot.delay(100);
        }
        clickPixel(80, 20);
        robot.delay(SETTLING);
        robot.keyPress(KeyEvent.VK_RIGHT);
        robot.delay(700);
        robot.keyPress(KeyEvent.VK_Z);
        robot.delay(600);
        robot.keyRelease(KeyEvent.VK_Z);
        robot.delay(500);
        robot.keyRelease(KeyEvent.VK_RIGHT);
        click(find("why-Trail"), 10, 8);
        shoot(150);
        for (String jump : new String[] {"180", "195", "210"}) {
            Files.writeString(source, Files.readString(source).replaceFirst("JUMP = \\d+", "JUMP = " + jump));
            shoot(jump.equals("210") ? 200 : 70);
        }
        clickPixel(19, 89);
        shoot(200);
        JList<?> calls = (JList<?>) find("why-sightings");
        for (int row = 0; row < calls.getModel().getSize(); row++) {
            click(calls, 40, (int) calls.getCellBounds(row, row).getCenterY());
            shoot(130);
        }
    }

    private void clickPixel(int x, int y) {
        ScreenView screen = (ScreenView) find("screen");
        Rectangle picture = screen.placement().bounds();
        click(screen, picture.x + x * picture.width / 160, picture.y + y * picture.height / 120);
    }

    private void click(Component target, int x, int y) {
        Point corner = target.getLocationOnScreen();
        robot.mouseMove(corner.x + x, corner.y + y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.delay(100);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.delay(100);
        robot.mouseMove(0, 0);
    }

    private void shoot(int hundredths) throws IOException {
        robot.delay(SETTLING);
        Component inside = ((JFrame) Stream.of(Frame.getFrames()).filter(Frame::isShowing).findFirst().orElseThrow()).getRootPane();
        BufferedImage picture = robot.createScreenCapture(new Rectangle(inside.getLocationOnScreen(), inside.getSize()));
        IIOMetadata notes = gif.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
        IIOMetadataNode root = new IIOMetadataNode(notes.getNativeMetadataFormatName());
        add(root, "GraphicControlExtension", "disposalMethod", "none", "userInputFlag", "FALSE", "transparentColorFlag", "FALSE",
                "transparentColorIndex", "0", "delayTime", String.valueOf(hundredths));
        add(add(root, "ApplicationExtensions"), "ApplicationExtension", "applicationID", "NETSCAPE", "authenticationCode", "2.0")
                .setUserObject(new byte[] {1, 0, 0});
        notes.setFromTree(root.getNodeName(), root);
        gif.writeToSequence(new IIOImage(picture, null, notes), null);
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (int i = 0; i < attributes.length; i += 2) {
            node.setAttribute(attributes[i], attributes[i + 1]);
        }
        parent.appendChild(node);
        return node;
    }

    /** Waits for the component of this name to show. */
    private Component find(String name) {
        for (int tries = 0; tries < 600; tries++) {
            Optional<Component> found = Stream.of(Frame.getFrames())
                    .flatMap(WhyFilm::within)
                    .filter(each -> each.isShowing() && name.equals(each.getName()))
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            robot.delay(100);
        }
        throw new IllegalStateException("Nothing named " + name + " was shown within a minute");
    }

    private static Stream<Component> within(Component component) {
        Component[] parts = component instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Stream.of(parts).flatMap(WhyFilm::within));
    }
}
