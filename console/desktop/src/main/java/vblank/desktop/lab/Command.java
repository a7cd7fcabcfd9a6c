package vblank.desktop.lab;

import java.awt.event.KeyEvent;
import javax.swing.AbstractButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import vblank.desktop.ui.Widgets;

/** One thing that the lab can do, with its key, for both the menu and a button. */
record Command(String name, int key, Runnable action) {
    <B extends AbstractButton> B on(B button) {
        button.setName("lab-" + button.getText());
        button.putClientProperty("FlatLaf.style", "margin: 2,8,2,8; minimumWidth: 0");
        return Widgets.wire(button, name + " (" + KeyEvent.getKeyText(key) + ")", action);
    }

    <I extends JMenuItem> I in(JMenu menu, I item) {
        item.setText(name);
        return Widgets.item(menu, item, Widgets.key(key), action);
    }
}
