package vblank.desktop.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.JFrame;
import vblank.api.Screen;
import vblank.desktop.ui.FullScreen;
import vblank.desktop.ui.FullScreenSwitch;
import vblank.desktop.ui.Preferences;

/** The window's size and place: as last time, at a whole multiple of the picture, or the full screen. */
final class WindowShape {
    private static final int LARGEST_FIRST_SCALE = 6;
    private static final int TITLE_BAR = 40;
    private static final Dimension WITH_LAB = new Dimension(1280, 860);

    private final JFrame frame;
    private final JComponent picture;
    private final Preferences preferences;
    private final FullScreenSwitch fullScreen;

    // The Swing thread writes these, and the thread that ends the process may read them.
    private volatile Rectangle narrow = new Rectangle();
    private volatile Dimension widened = new Dimension();

    WindowShape(JFrame frame, JComponent picture, Preferences preferences) {
        this.frame = frame;
        this.picture = picture;
        this.preferences = preferences;
        fullScreen = new FullScreenSwitch(frame);
    }

    /** As last time if that is still on a screen, and otherwise as large as fits well. */
    void restore() {
        Rectangle last = new Rectangle(stored("x"), stored("y"), stored("width"), stored("height"));
        boolean reachable = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(screen -> screen.getDefaultConfiguration().getBounds())
                .anyMatch(screen -> screen.contains(last.x + last.width / 2, last.y + TITLE_BAR)
                        && screen.width >= last.width
                        && screen.height >= last.height);
        if (!last.isEmpty() && reachable) {
            frame.setBounds(last);
        } else {
            Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            picture.setPreferredSize(new Dimension());
            int spare = room.height - TITLE_BAR - frame.getPreferredSize().height;
            scale(Math.max(2, Math.min(LARGEST_FIRST_SCALE, spare / Screen.HEIGHT)));
            frame.setLocationRelativeTo(null);
        }
        if (preferences.flag("window.maximised", false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    /** Any thread may call this: on macOS the Swing thread itself is inside {@code System.exit} after Command+Q. */
    void remember() {
        boolean maximised = fullScreen.isMaximised();
        preferences.put("window.maximised", maximised);
        if (!maximised) {
            Rectangle bounds = isFullScreen() ? fullScreen.windowed() : isWidened() ? narrow : frame.getBounds();
            preferences.put("window.x", bounds.x);
            preferences.put("window.y", bounds.y);
            preferences.put("window.width", bounds.width);
            preferences.put("window.height", bounds.height);
        }
    }

    /** Fits the window around the picture at this multiple. */
    void scale(int times) {
        frame.setExtendedState(Frame.NORMAL);
        picture.setPreferredSize(new Dimension(times * Screen.WIDTH, times * Screen.HEIGHT));
        picture.invalidate();
        frame.pack();
    }

    /** Makes room for the lab, or gives that room back unless the user has chosen a size in the meantime. */
    void widen(boolean on) {
        if (fullScreen.isOn() || fullScreen.isMaximised()) {
            return;
        }
        if (on) {
            GraphicsConfiguration screen = frame.getGraphicsConfiguration();
            Rectangle room =
                    FullScreen.less(screen.getBounds(), frame.getToolkit().getScreenInsets(screen));
            narrow = frame.getBounds();
            widened = new Dimension(
                    Math.min(room.width, Math.max(narrow.width, UIScale.scale(WITH_LAB.width))),
                    Math.min(room.height, Math.max(narrow.height, UIScale.scale(WITH_LAB.height))));
            frame.setBounds(
                    Math.max(room.x, Math.min(narrow.x, room.x + room.width - widened.width)),
                    Math.max(room.y, Math.min(narrow.y, room.y + room.height - widened.height)),
                    widened.width,
                    widened.height);
        } else {
            if (isWidened()) {
                frame.setBounds(narrow);
            }
            widened = new Dimension();
        }
    }

    private boolean isWidened() {
        return frame.getSize().equals(widened);
    }

    boolean isFullScreen() {
        return fullScreen.isOn();
    }

    void fullScreen(boolean on) {
        fullScreen.set(on);
    }

    private int stored(String part) {
        return preferences.number("window." + part, 0, -100_000, 100_000);
    }
}
