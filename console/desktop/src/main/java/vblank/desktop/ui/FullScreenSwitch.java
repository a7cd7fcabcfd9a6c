package vblank.desktop.ui;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import javax.swing.JFrame;

/** Takes a frame to the full screen, and back to where it was. */
public final class FullScreenSwitch {
    private final JFrame frame;

    // The Swing thread writes these, and the thread that ends the process may read them.
    private volatile boolean on;
    private volatile boolean wasMaximised;
    private volatile Rectangle windowed = new Rectangle();

    public FullScreenSwitch(JFrame frame) {
        this.frame = frame;
    }

    public boolean isOn() {
        return on;
    }

    /** Whether the frame is maximised, or will be when it comes back. */
    public boolean isMaximised() {
        return on ? wasMaximised : (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
    }

    /** Where the frame is, or will come back to. */
    public Rectangle windowed() {
        return on ? windowed : frame.getBounds();
    }

    /** Moves the frame, now or when it comes back. */
    public void place(Rectangle bounds) {
        if (on) {
            windowed = bounds;
        } else {
            frame.setBounds(bounds);
        }
    }

    public void set(boolean full) {
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        FullScreen way = FullScreen.here();
        if (full) {
            windowed = frame.getBounds();
            wasMaximised = isMaximised();
        } else if (way.asksWindowManager()) {
            screen.getDevice().setFullScreenWindow(null);
        }
        on = full;
        // A hidden menu bar would lose its keys, so it is only flattened.
        frame.getJMenuBar().setPreferredSize(full ? new Dimension() : null);
        // A frame can lose or regain its title bar only while it has no native window.
        frame.dispose();
        frame.setUndecorated(full);
        frame.setExtendedState(!full && wasMaximised ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
        frame.setBounds(full ? way.bounds(screen.getBounds(), frame.getToolkit().getScreenInsets(screen)) : windowed);
        if (full && way.asksWindowManager()) {
            screen.getDevice().setFullScreenWindow(frame);
        }
        frame.setVisible(true);
    }
}
