package vblank.desktop;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.JFrame;
import vblank.api.Screen;

/** The window's size and place: as last time, at a whole multiple of the picture, or the full screen. */
final class WindowShape {
    private static final int LARGEST_FIRST_SCALE = 6;
    private static final int TITLE_BAR = 40;

    private final JFrame frame;
    private final JComponent picture;
    private final Preferences preferences;
    private Rectangle windowed = new Rectangle();

    WindowShape(JFrame frame, JComponent picture, Preferences preferences) {
        this.frame = frame;
        this.picture = picture;
        this.preferences = preferences;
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

    void remember() {
        boolean maximised = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
        preferences.put("window.maximised", maximised && !isFullScreen());
        if (!maximised) {
            Rectangle bounds = isFullScreen() ? windowed : frame.getBounds();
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

    boolean isFullScreen() {
        return frame.equals(device().getFullScreenWindow());
    }

    void fullScreen(boolean on) {
        GraphicsDevice device = device();
        if (on) {
            windowed = frame.getBounds();
        }
        // A frame can lose or regain its title bar only while it has no native window.
        device.setFullScreenWindow(null);
        frame.dispose();
        frame.setUndecorated(on);
        if (on) {
            device.setFullScreenWindow(frame);
        } else {
            frame.setBounds(windowed);
        }
        frame.setVisible(true);
    }

    private GraphicsDevice device() {
        return frame.getGraphicsConfiguration().getDevice();
    }

    private int stored(String part) {
        return preferences.number("window." + part, 0, -100_000, 100_000);
    }
}
