package vblank.desktop.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Insets;
import java.awt.Rectangle;

/**
 * How a borderless window comes to fill the screen. Java's exclusive mode is avoided: it can stay black on macOS, and
 * on Windows it hides dialogs and minimises at Alt+Tab.
 */
public enum FullScreen {
    /** The task bar gives way to a window of the screen's size. */
    WINDOWS,
    /** The menu bar and the Dock stay on top, so the window leaves them their room. */
    MACOS,
    /** Panels give way only if the window manager is asked. Here Java's call does just that, and nothing exclusive. */
    X11;

    static FullScreen here() {
        return SystemInfo.isWindows ? WINDOWS : SystemInfo.isMacOS ? MACOS : X11;
    }

    boolean asksWindowManager() {
        return this == X11;
    }

    Rectangle bounds(Rectangle screen, Insets bars) {
        return this == MACOS ? less(screen, bars) : screen;
    }

    public static Rectangle less(Rectangle screen, Insets bars) {
        return new Rectangle(
                screen.x + bars.left,
                screen.y + bars.top,
                screen.width - bars.left - bars.right,
                screen.height - bars.top - bars.bottom);
    }
}
