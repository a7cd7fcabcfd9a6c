package vblank.desktop.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.Insets;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;

class FullScreenTest {
    private static final Rectangle SECOND_SCREEN = new Rectangle(-1440, 100, 1440, 900);
    private static final Insets BARS = new Insets(25, 0, 70, 0);

    @Test
    void onWindowsAPlainWindowCoversTheTaskBar() {
        assertFalse(FullScreen.WINDOWS.asksWindowManager());
        assertEquals(SECOND_SCREEN, FullScreen.WINDOWS.bounds(SECOND_SCREEN, BARS));
    }

    @Test
    void onMacOsAPlainWindowKeepsThePictureClearOfTheMenuBarAndTheDock() {
        assertFalse(FullScreen.MACOS.asksWindowManager());
        assertEquals(new Rectangle(-1440, 125, 1440, 805), FullScreen.MACOS.bounds(SECOND_SCREEN, BARS));
    }
}
