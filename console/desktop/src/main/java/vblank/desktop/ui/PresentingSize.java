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

    public static void addTo(JMenu menu) {
        Widgets.item(menu, "Presenting size, on or off", Widgets.key(KeyEvent.VK_F12), () -> {
            UIScale.setZoomFactor(UIScale.getZoomFactor() == 1 ? ZOOM : 1);
            FlatLaf.updateUI();
        });
    }

    /** Fixes a preferred size that depends on the size of text, and works it out again whenever that changes. */
    public static void keep(JComponent component, Supplier<Dimension> size) {
        component.setPreferredSize(size.get());
        component.addPropertyChangeListener("font", event -> component.setPreferredSize(size.get()));
    }
}
