package vblank.desktop.app;

import java.awt.event.KeyEvent;
import javax.swing.JMenu;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import vblank.desktop.lessons.LessonGuide;

/** All that there is of the lessons until their menu is first opened. */
final class LessonsMenu implements MenuListener {
    private final JMenu menu = new JMenu("Lessons");
    private final ConsoleWindow window;

    private LessonsMenu(ConsoleWindow window) {
        this.window = window;
    }

    static JMenu menu(ConsoleWindow window) {
        LessonsMenu lessons = new LessonsMenu(window);
        lessons.menu.setMnemonic(KeyEvent.VK_E);
        lessons.menu.addMenuListener(lessons);
        return lessons.menu;
    }

    @Override
    public void menuSelected(MenuEvent event) {
        menu.removeMenuListener(this);
        new LessonGuide(window.session, window.opener, window.labToggle::lab, menu);
    }

    @Override
    public void menuDeselected(MenuEvent event) {}

    @Override
    public void menuCanceled(MenuEvent event) {}
}
