package vblank.desktop.app;

import java.awt.Component;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** Shows and switches the mode, vsync, loop and clock. */
final class Toolbar extends JToolBar {
    private final Session session;

    Toolbar(Session session, CartridgeOpener opener, StudioToggle studio, JToggleButton lab) {
        this.session = session;
        setFloatable(false);
        setBorder(BorderFactory.createEmptyBorder(3, 6, 3, 6));
        SettingMenus menus = new SettingMenus(session);

        if (Edition.hasShelf()) {
            add(Widgets.button("Shelf", "Eject the cartridge and choose another (Ctrl+E)", opener::eject));
            JButton edit = Widgets.button("Edit", "Change this game in the studio (Ctrl+D)", studio::editWhatPlays);
            edit.setName("edit");
            add(edit);
        }
        JToggleButton pause = Widgets.wire(new JToggleButton("Pause"), "Pause (P)", session.player::togglePause);
        add(pause);
        add(Widgets.button("Reset", "Start the cartridge again (Ctrl+R)", opener::reset));
        addSeparator();
        int key = 1;
        for (Mode mode : Mode.values()) {
            addMode(mode, key++);
        }
        addSeparator();
        JCheckBox vsync = Widgets.wire(
                new JCheckBox("Vsync"), "Copy and flip wait for the vertical blank (V)", menus::toggleVsync);
        add(vsync);
        addSeparator();
        addMenu(menus.loops(), "The game loop and its tick rate", settings -> {
            String rate = settings.tickRate() == Settings.DEFAULT.tickRate() ? "" : " at " + settings.tickRate();
            return SettingMenus.title(settings.get("loop")) + " loop" + rate;
        });
        addMenu(menus.clocks(), "The CPU's clock", SettingMenus::clock);
        add(Box.createHorizontalGlue());
        add(lab);

        for (Component control : getComponents()) {
            // The menus are the keyboard's way to all of these.
            control.setFocusable(false);
        }
        session.watch(status -> {
            pause.setSelected(status.paused());
            vsync.setSelected(status.settings().vsync() && !status.settings().ownLoop());
            vsync.setEnabled(!status.settings().ownLoop());
        });
    }

    private void addMode(Mode mode, int key) {
        JToggleButton button = new JToggleButton(key + " " + SettingMenus.title(mode));
        button.setName("mode-" + mode);
        button.putClientProperty(
                "FlatLaf.style",
                "toolbar.selectedBackground: $Component.accentColor; toolbar.selectedForeground: #fff");
        add(Widgets.wire(button, SettingMenus.describe(mode), () -> {
            button.setSelected(!session.status().settings().ownLoop());
            session.set("mode", mode);
        }));
        session.watch(status -> {
            button.setSelected(status.settings().get("mode").equals(mode.toString()));
            button.setEnabled(!status.settings().ownLoop());
        });
    }

    private void addMenu(JMenu menu, String tip, Function<Settings, String> label) {
        JButton button = new JButton(UIManager.getIcon("Tree.expandedIcon"));
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        JPopupMenu popup = Widgets.popup(menu);
        // As the button's own menu it follows a change of theme.
        button.setComponentPopupMenu(popup);
        add(Widgets.wire(button, tip, () -> popup.show(button, 0, button.getHeight())));
        session.watch(status -> button.setText(label.apply(status.settings())));
    }
}
