package vblank.desktop.app;

import java.awt.Window;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JMenu;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;
import vblank.machine.model.Beam;

/** The key that runs the game backwards, and the menu items for save states. */
final class RewindControls extends KeyAdapter implements FocusListener {

    private final Session session;
    private boolean held;

    RewindControls(Session session) {
        this.session = session;
    }

    void listenTo(JComponent screen) {
        screen.addKeyListener(this);
        screen.addFocusListener(this);
    }

    /** While paused, each press and each repeat of the key is one refresh. */
    @Override
    public void keyPressed(KeyEvent key) {
        if (key.getKeyCode() == KeyEvent.VK_BACK_SPACE && !key.isConsumed()) {
            key.consume();
            if (!held && session.status().paused()) {
                session.player.stepBack();
            } else {
                hold(true);
            }
        }
    }

    @Override
    public void keyReleased(KeyEvent key) {
        if (key.getKeyCode() == KeyEvent.VK_BACK_SPACE) {
            hold(false);
        }
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
        hold(false);
    }

    private void hold(boolean on) {
        if (held != on) {
            held = on;
            session.player.rewind(on);
        }
    }

    void addItems(JMenu menu, Window owner) {
        Widgets.item(
                menu,
                "Go back a second (or hold Backspace)",
                null,
                () -> session.player.seek(session.player.position() - Beam.DOTS_PER_SECOND));
        Widgets.item(
                menu, "Save states\u2026", Widgets.command(KeyEvent.VK_T), () -> SaveStatesDialog.show(owner, session));
        Widgets.item(
                menu, "Save the state in slot 1", Widgets.key(KeyEvent.VK_F8), () -> SaveStatesDialog.save(session, 1));
        Widgets.item(
                menu, "Load the state in slot 1", Widgets.key(KeyEvent.VK_F9), () -> SaveStatesDialog.load(session, 1));
    }
}
