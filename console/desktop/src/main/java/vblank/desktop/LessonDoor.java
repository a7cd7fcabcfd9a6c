package vblank.desktop;

import java.awt.event.KeyEvent;
import javax.swing.JMenu;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import vblank.desktop.lessons.Guide;

/** All that there is of the lessons until their menu is first opened. */
final class LessonDoor implements MenuListener {
    private final JMenu menu = new JMenu("Lessons");
    private final ConsoleWindow window;

    private LessonDoor(ConsoleWindow window) {
        this.window = window;
    }

    static JMenu menu(ConsoleWindow window) {
        LessonDoor door = new LessonDoor(window);
        door.menu.setMnemonic(KeyEvent.VK_E);
        door.menu.addMenuListener(door);
        return door.menu;
    }

    @Override
    public void menuSelected(MenuEvent event) {
        menu.removeMenuListener(this);
        new Guide(window.rig, window.loading, window.labDoor::lab, menu);
    }

    @Override
    public void menuDeselected(MenuEvent event) {}

    @Override
    public void menuCanceled(MenuEvent event) {}
}
