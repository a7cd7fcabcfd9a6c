package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JPanel;
import vblank.desktop.ui.PresentingSize;
import vblank.host.driving.Instrument;
import vblank.host.driving.Status;

/** The body of a panel. It exists, and is one of the player's instruments, only while the panel is open. */
abstract class View extends JPanel implements Instrument {
    /** Sets the least height at which all of it can be read, and the most that is of any use. */
    final void heights(int least, int most) {
        PresentingSize.keep(this, () -> UIScale.scale(new Dimension(1, least)));
        setMaximumSize(UIScale.scale(new Dimension(Short.MAX_VALUE, most)));
    }

    /** Called on the Swing thread when the status may have changed. */
    void follow(Status status) {}

    /** The panel has been closed. */
    void closed() {}
}
