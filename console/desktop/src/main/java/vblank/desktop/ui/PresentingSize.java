package vblank.desktop.ui;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JMenu;

/** Larger text in every window, for a projector. */
public final class PresentingSize {
    /** The most at which a lesson still fits a screen of 1366x768. */
    private static final float ZOOM = 1.35f;

    private PresentingSize() {}

    public static boolean isOn() {
        return UIScale.getZoomFactor() != 1;
    }

    /** Adds the switch to a window's menu, with an action for making room afterwards. */
    public static void addTo(JMenu menu, Runnable changed) {
        Widgets.item(menu, "Presenting size, on or off", Widgets.key(KeyEvent.VK_F12), () -> {
            UIScale.setZoomFactor(isOn() ? 1 : ZOOM);
            FlatLaf.updateUI();
            changed.run();
        });
    }

    /** Fixes a preferred size that depends on the size of text, and works it out again whenever that changes. */
    public static void keep(JComponent component, Supplier<Dimension> size) {
        component.setPreferredSize(size.get());
        component.addPropertyChangeListener("font", event -> component.setPreferredSize(size.get()));
    }
}
