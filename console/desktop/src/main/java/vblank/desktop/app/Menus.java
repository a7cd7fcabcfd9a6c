package vblank.desktop.app;

import static vblank.desktop.ui.Widgets.command;
import static vblank.desktop.ui.Widgets.item;
import static vblank.desktop.ui.Widgets.key;
import static vblank.desktop.ui.Widgets.menu;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JRadioButtonMenuItem;
import vblank.desktop.keys.KeysDialog;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.Version;

/** Builds the menu bar, which is also the list of the window's keys. */
final class Menus {
    private static final List<Integer> VOLUMES = List.of(10, 25, 50, 75, 100);

    private final ConsoleWindow window;
    private final Session session;

    private Menus(ConsoleWindow window) {
        this.window = window;
        this.session = window.session;
    }

    static JMenuBar of(ConsoleWindow window) {
        Menus menus = new Menus(window);
        JMenuBar bar = new JMenuBar();
        if (Edition.hasControls()) {
            bar.add(menus.cartridge());
            bar.add(menus.machine());
            bar.add(window.labToggle.menu);
        } else {
            bar.add(menus.game());
        }
        if (window.friends.isPresent()) {
            bar.add(window.friends.get().menu());
        }
        if (Edition.hasShelf()) {
            // The lessons play the built-in games.
            bar.add(CourseMenu.lessons(window));
            bar.add(CourseMenu.exercises(window));
        }
        bar.add(menus.view());
        bar.add(menus.sound());
        bar.add(menus.help());
        return bar;
    }

    /** What a game on its own has in place of the console's menus. */
    private JMenu game() {
        JMenu menu = menu("Game");
        addPauseAndReset(menu);
        menu.addSeparator();
        addCaptures(menu);
        menu.addSeparator();
        addQuit(menu);
        return menu;
    }

    private JMenu cartridge() {
        JMenu menu = menu("Cartridge");
        item(
                menu,
                "Open\u2026",
                command(KeyEvent.VK_O),
                () -> window.files.choose(window.frame, "Open a cartridge").ifPresent(window.files::open));
        menu.add(recent());
        if (Edition.hasShelf()) {
            menu.addSeparator();
            item(menu, "New game\u2026", command(KeyEvent.VK_N), () -> window.studio.newGame(""));
            whileRunning(item(menu, "Edit this game", command(KeyEvent.VK_D), window.studio::editWhatPlays));
            menu.add(Widgets.menuFilledOnOpening("Edit another", window.studio::fill));
            whileRunning(item(menu, "Back to the shelf", command(KeyEvent.VK_E), window.opener::eject));
        }
        JCheckBoxMenuItem replay = new JCheckBoxMenuItem(
                "Keep my place after an edit", session.preferences.flag(CartridgeOpener.KEEP_PLACE, true));
        item(menu, replay, null, () -> session.preferences.put(CartridgeOpener.KEEP_PLACE, replay.isSelected()));
        whileRunning(item(menu, "Replay my input under this code", command(KeyEvent.VK_L), window.opener::replay));
        menu.addSeparator();
        addCaptures(menu);
        whileRunning(item(menu, "Save a recording of this run", null, window.captures::recording));
        menu.addSeparator();
        addQuit(menu);
        return menu;
    }

    private void addCaptures(JMenu menu) {
        whileRunning(item(menu, "Save a screenshot", command(KeyEvent.VK_S), window.captures::screenshot));
        whileRunning(item(menu, "Save the last 10 seconds as a GIF", command(KeyEvent.VK_G), window.captures::gif));
    }

    private void addQuit(JMenu menu) {
        item(menu, "Quit", Widgets.control(KeyEvent.VK_Q), window::quit);
    }

    private void addPauseAndReset(JMenu menu) {
        JCheckBoxMenuItem pause =
                item(menu, new JCheckBoxMenuItem("Pause"), key(KeyEvent.VK_P), session.player::togglePause);
        session.watch(status -> pause.setSelected(status.paused()));
        item(menu, "Reset", command(KeyEvent.VK_R), window.opener::reset);
        menu.add(SavedGamesMenu.of(session, window.frame));
    }

    private JMenu recent() {
        return Widgets.menuFilledOnOpening("Open recent", menu -> {
            for (String path : window.opener.recent()) {
                item(menu, path, null, () -> window.files.open(Path.of(path)));
            }
            if (menu.getItemCount() == 0) {
                menu.add("No files yet").setEnabled(false);
            }
        });
    }

    private JMenu machine() {
        JMenu menu = menu("Machine");
        SettingMenus settings = new SettingMenus(session);
        settings.addBuffering(menu);
        menu.addSeparator();
        menu.add(settings.loops());
        menu.add(settings.clocks());
        menu.addSeparator();
        addPauseAndReset(menu);
        menu.addSeparator();
        new RewindControls(session).addItems(menu, window.frame);
        menu.addSeparator();
        CompareLauncher comparing = new CompareLauncher(session, window.opener);
        item(menu, "Compare the modes side by side (can flash)", command(KeyEvent.VK_K), comparing::open);
        whileRunning(menu);
        return menu;
    }

    private JMenu view() {
        JMenu menu = menu("View");
        item(menu, "Full screen", key(KeyEvent.VK_F11), window::toggleFullScreen);
        PresentingSize.addTo(menu, window::arrange);
        for (int scale : List.of(3, 4, 5, 6, 8)) {
            item(menu, "Picture at " + scale + "\u00d7", null, () -> window.scale(scale));
        }
        menu.addSeparator();
        ButtonGroup themes = new ButtonGroup();
        for (Theme theme : Theme.values()) {
            JRadioButtonMenuItem choice = new JRadioButtonMenuItem(
                    theme == Theme.DARK ? "Dark" : "Light", theme == Theme.of(session.preferences));
            themes.add(item(menu, choice, null, () -> theme.choose(session.preferences)));
        }
        return menu;
    }

    private JMenu sound() {
        JMenu menu = menu("Sound");
        JCheckBoxMenuItem mute = new JCheckBoxMenuItem("Mute", session.preferences.flag("sound.muted", false));
        session.speaker.muted(mute.isSelected());
        item(menu, mute, key(KeyEvent.VK_M), () -> {
            session.speaker.muted(mute.isSelected());
            session.preferences.put("sound.muted", mute.isSelected());
            session.notices.tell(mute.isSelected() ? "Muted. Press M for sound." : "Sound is on.");
        });
        menu.addSeparator();
        int volume = session.preferences.number("sound.volume", 75, 0, 100);
        session.speaker.volume(volume / 100.0);
        ButtonGroup volumes = new ButtonGroup();
        for (int level : VOLUMES) {
            volumes.add(item(menu, new JRadioButtonMenuItem("Volume " + level + "%", level == volume), null, () -> {
                session.speaker.volume(level / 100.0);
                session.preferences.put("sound.volume", level);
            }));
        }
        return menu;
    }

    private JMenu help() {
        JMenu menu = menu("Help");
        item(menu, "Show or change the pad's keys\u2026", key(KeyEvent.VK_F1), () -> {
            session.whilePaused(() -> KeysDialog.show(window.frame, window.keys));
            session.preferences.save();
        });
        item(
                menu,
                "About Vblank",
                null,
                () -> session.whilePaused(() -> JOptionPane.showMessageDialog(
                        window.frame,
                        "Vblank " + Version.current() + "\nA retro console for Java, where you can watch a tear happen."
                                + "\nSaves and settings are in " + session.dataFolder
                                + "\nThe licences of its libraries are in the jar, as META-INF/THIRD-PARTY.txt.",
                        "About Vblank",
                        JOptionPane.PLAIN_MESSAGE)));
        return menu;
    }

    private void whileRunning(JMenuItem item) {
        session.watch(status -> item.setEnabled(status.cartridge().isPresent()));
    }
}
