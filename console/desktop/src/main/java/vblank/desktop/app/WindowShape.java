package vblank.desktop.app;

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

    private final JFrame frame;
    private final JComponent picture;
    private final Preferences preferences;
    private final FullScreenSwitch fullScreen;

    // The Swing thread writes these, and the thread that ends the process may read them.
    private volatile Rectangle narrow = new Rectangle();
    private volatile Dimension widened = new Dimension();
    private volatile int lent;

    private Dimension asked = new Dimension();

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
            Rectangle bounds = own();
            preferences.put("window.x", bounds.x);
            preferences.put("window.y", bounds.y);
            preferences.put("window.width", bounds.width);
            preferences.put("window.height", bounds.height - lent);
        }
    }

    /** Fits the window around the picture at this multiple. */
    void scale(int times) {
        frame.setExtendedState(Frame.NORMAL);
        picture.setPreferredSize(new Dimension(times * Screen.WIDTH, times * Screen.HEIGHT));
        picture.invalidate();
        frame.pack();
    }

    /** Makes room for something of this size. An empty one gives the room back, unless the user has chosen a size since. */
    void widen(Dimension least) {
        if (least.equals(asked) || fullScreen.isMaximised()) {
            return;
        }
        asked = least;
        narrow = own();
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        Rectangle room = FullScreen.less(screen.getBounds(), frame.getToolkit().getScreenInsets(screen));
        Rectangle wide = new Rectangle(
                Math.min(room.width, Math.max(narrow.width, least.width)),
                Math.min(room.height, Math.max(narrow.height, least.height)));
        wide.x = Math.max(room.x, Math.min(narrow.x, room.x + room.width - wide.width));
        wide.y = Math.max(room.y, Math.min(narrow.y, room.y + room.height - wide.height));
        widened = least.width == 0 ? new Dimension() : wide.getSize();
        fullScreen.place(least.width == 0 ? narrow : wide);
    }

    /** Makes room for a line of this height for a while, so that the picture keeps its size. 0 gives the room back. */
    void lend(int height) {
        if (!fullScreen.isOn() && !fullScreen.isMaximised() && asked.width == 0) {
            frame.setSize(frame.getWidth(), frame.getHeight() + height - lent);
            lent = height;
        }
    }

    /** Where the user has put the window, without any room that was made. */
    private Rectangle own() {
        return fullScreen.windowed().getSize().equals(widened) ? narrow : fullScreen.windowed();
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
