package vblank.desktop.ui;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.RootPaneContainer;
import org.jspecify.annotations.Nullable;

/** Makes controls that can be clicked without taking the keys from the game. Tab still reaches them. */
public final class Widgets {
    private Widgets() {}

    public static JButton button(String text, String tip, Runnable action) {
        return wire(new JButton(text), tip, action);
    }

    public static <B extends AbstractButton> B wire(B button, String tip, Runnable action) {
        button.setToolTipText(tip);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** A menu whose first letter opens it with Alt. */
    public static JMenu menu(String name) {
        JMenu menu = new JMenu(name);
        menu.setMnemonic(name.charAt(0));
        return menu;
    }

    public static JMenuItem item(JMenu menu, String text, @Nullable KeyStroke key, Runnable action) {
        return item(menu, new JMenuItem(text), key, action);
    }

    public static <I extends JMenuItem> I item(JMenu menu, I item, @Nullable KeyStroke key, Runnable action) {
        item.setAccelerator(key);
        // Swing's own action sleeps for 68 ms to show the click. That freezes the picture, and a held key piles up.
        item.getActionMap().put("doClick", new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                MenuSelectionManager.defaultManager().clearSelectedPath();
                item.doClick(0);
            }
        });
        item.addActionListener(event -> action.run());
        menu.add(item);
        return item;
    }

    /** Gives Esc an action. On the root pane it would hide the Esc that closes an open menu. */
    public static void onEscape(RootPaneContainer window, Runnable action) {
        ((JComponent) window.getContentPane())
                .registerKeyboardAction(
                        event -> action.run(), key(KeyEvent.VK_ESCAPE), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** A key on its own. */
    public static KeyStroke key(int code) {
        return KeyStroke.getKeyStroke(code, 0);
    }

    /** A key with Ctrl, or on macOS with Command. */
    public static KeyStroke command(int code) {
        return KeyStroke.getKeyStroke(code, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    /** A key with Ctrl on every system. */
    public static KeyStroke control(int code) {
        return KeyStroke.getKeyStroke(code, InputEvent.CTRL_DOWN_MASK);
    }

    /** Takes a menu's items for a menu that stands alone. */
    public static JPopupMenu popup(JMenu menu) {
        JPopupMenu popup = new JPopupMenu();
        List.of(menu.getMenuComponents()).forEach(popup::add);
        return popup;
    }

    /** A menu whose items are made afresh each time that it opens. */
    public static JMenu menuFilledOnOpening(String name, Consumer<JMenu> fill) {
        JMenu menu = new JMenu(name);
        menu.getModel().addItemListener(event -> {
            if (menu.isSelected()) {
                menu.removeAll();
                fill.accept(menu);
            }
        });
        return menu;
    }
}
