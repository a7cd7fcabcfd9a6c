package vblank.studio.window;

import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.KeyStroke;
import vblank.desktop.ui.Widgets;
import vblank.studio.Room;
import vblank.studio.code.CodeEditor;

/** The studio's two menus, which are also the list of its keys. */
final class StudioMenus {
    private StudioMenus() {}

    static JMenu edit(Workspace studio, StudioView view) {
        JMenu menu = new JMenu("Edit");
        menu.setMnemonic(KeyEvent.VK_D);
        Widgets.item(menu, "Undo", Widgets.command(KeyEvent.VK_Z), () -> studio.undo(true));
        Widgets.item(menu, "Redo", Widgets.command(KeyEvent.VK_Y), () -> studio.undo(false));
        view.registerKeyboardAction(
                event -> studio.undo(false), CodeEditor.shifted(KeyEvent.VK_Z), JComponent.WHEN_IN_FOCUSED_WINDOW);
        menu.addSeparator();
        Widgets.item(menu, "Find and replace", Widgets.command(KeyEvent.VK_F), () -> {
            view.drawer.show("Find", view.find);
            view.find.begin();
        });
        Widgets.item(menu, "Find the next", Widgets.key(KeyEvent.VK_F3), () -> view.find.step(1));
        Widgets.item(menu, "Go to the next problem", Widgets.key(KeyEvent.VK_F4), view.problems::next);
        Widgets.item(menu, "Add the missing import", KeyStroke.getKeyStroke("alt ENTER"), view.problems::addImport);
        Widgets.item(
                menu,
                "Go to definition, or its help",
                Widgets.command(KeyEvent.VK_B),
                () -> view.rooms.currentTab().flatMap(EditorTab::code).ifPresent(CodeEditor::goToDefinition));
        Widgets.item(menu, "Search the API's help", CodeEditor.shifted(KeyEvent.VK_H), () -> {
            view.drawer.show("Help", view.help);
            view.help.begin();
        });
        return menu;
    }

    static JMenu studio(StudioView view, FileCommands commands) {
        JMenu menu = new JMenu("Studio");
        menu.setMnemonic(KeyEvent.VK_T);
        Rooms rooms = view.rooms;
        Widgets.item(menu, "Keys to the game, or back (also Esc)", Widgets.key(KeyEvent.VK_F6), view::swapKeys);
        menu.addSeparator();
        int key = KeyEvent.VK_1;
        for (Room room : Room.values()) {
            Widgets.item(menu, room.title, Widgets.command(key++), () -> rooms.enter(room));
        }
        Widgets.item(menu, "Share", CodeEditor.shifted(KeyEvent.VK_S), rooms::share);
        menu.addSeparator();
        commands.addTo(menu);
        menu.addSeparator();
        Widgets.item(
                menu,
                "Go to the files",
                CodeEditor.shifted(KeyEvent.VK_E),
                () -> rooms.current().ifPresent(RoomView::focusFiles));
        Widgets.item(
                menu,
                "Next tab",
                Widgets.command(KeyEvent.VK_PAGE_DOWN),
                () -> rooms.current().ifPresent(room -> room.step(1)));
        Widgets.item(
                menu,
                "Previous tab",
                Widgets.command(KeyEvent.VK_PAGE_UP),
                () -> rooms.current().ifPresent(room -> room.step(-1)));
        Widgets.item(
                menu,
                "Close the tab",
                Widgets.command(KeyEvent.VK_W),
                () -> rooms.current().ifPresent(RoomView::closeCurrent));
        Widgets.item(menu, "Hide or show the lower tabs", Widgets.command(KeyEvent.VK_J), view.drawer::toggle);
        Widgets.item(menu, "Go to the lower tabs", CodeEditor.shifted(KeyEvent.VK_J), () -> {
            view.drawer.open(true);
            view.drawer.requestFocusInWindow();
        });
        Widgets.item(
                menu,
                "Go to the panels under the game",
                CodeEditor.shifted(KeyEvent.VK_P),
                view.game.panels::requestFocusInWindow);
        return menu;
    }
}
