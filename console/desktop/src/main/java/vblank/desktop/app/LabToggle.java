package vblank.desktop.app;

import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import vblank.desktop.lab.Lab;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;

/** All that there is of the lab until it is first opened: a button and a menu item. */
final class LabToggle {
    private static final String OPEN = "lab.open";

    /** The middle of the window: the stage alone, or the lab around it. */
    final JPanel middle = new JPanel(new BorderLayout());

    final JMenu menu = Widgets.menu("Lab");
    final JToggleButton button = new JToggleButton("Lab");

    private final JCheckBoxMenuItem item = new JCheckBoxMenuItem("Open the lab");
    private final Session session;
    private final CartridgeOpener opener;
    private final JComponent stage;
    private final ScreenView screen;
    private final Runnable moved;
    private @Nullable Lab lab;
    private boolean showing;

    LabToggle(Session session, CartridgeOpener opener, JComponent stage, ScreenView screen, Runnable moved) {
        this.session = session;
        this.opener = opener;
        this.stage = stage;
        this.screen = screen;
        this.moved = moved;
        middle.add(stage);
        button.setName("lab");
        Widgets.wire(button, "Watch the beam, the pages and the loop (F2)", this::toggle);
        Widgets.item(menu, item, Widgets.key(KeyEvent.VK_F2), this::toggle);
        session.watch(status -> {
            item.setEnabled(status.cartridge().isPresent());
            // A game in a jar of its own opens as a game, however the console was last left.
            if (lab == null
                    && status.cartridge().isPresent()
                    && session.preferences.flag(OPEN, false)
                    && Edition.hasShelf()) {
                lab().open();
            }
        });
    }

    /** The lab, made on first use. Asking for it does not open it. */
    Lab lab() {
        if (lab == null) {
            lab = new Lab(new Lab.Host(session, middle, stage, screen, menu, opener::current, this::changed));
        }
        return lab;
    }

    boolean isAboutTears() {
        return lab == null || lab.isAboutTears();
    }

    boolean isShowing() {
        return showing;
    }

    void shut() {
        if (lab != null) {
            lab.shut();
        } else {
            session.preferences.put(OPEN, false);
        }
    }

    void toggle() {
        if (lab().isOpen()) {
            lab().shut();
        } else {
            lab().open();
        }
    }

    private void changed() {
        if (lab == null) {
            return;
        }
        button.setSelected(lab.isOpen());
        item.setSelected(lab.isOpen());
        if (!lab.isInLesson()) {
            session.preferences.put(OPEN, lab.isOpen());
        }
        if (showing != lab.isShowing()) {
            showing = lab.isShowing();
            moved.run();
        }
    }
}
