package vblank.desktop.app;

import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import vblank.desktop.lessons.ExerciseItems;
import vblank.desktop.lessons.LessonGuide;

/** All that there is of the lessons or the exercises until their menu is first opened. */
final class CourseMenu implements MenuListener {
    private final JMenu menu;
    private final Consumer<JMenu> fill;

    private CourseMenu(String name, int mnemonic, Consumer<JMenu> fill) {
        this.fill = fill;
        menu = new JMenu(name);
        menu.setMnemonic(mnemonic);
        menu.addMenuListener(this);
    }

    static JMenu lessons(ConsoleWindow window) {
        return new CourseMenu(
                        "Lessons",
                        KeyEvent.VK_E,
                        menu -> new LessonGuide(window.session, window.opener, window.labToggle::lab, menu))
                .menu;
    }

    static JMenu exercises(ConsoleWindow window) {
        return new CourseMenu(
                        "Exercises",
                        KeyEvent.VK_X,
                        menu -> ExerciseItems.fill(menu, window.session.notices, window.studio::edit))
                .menu;
    }

    @Override
    public void menuSelected(MenuEvent event) {
        menu.removeMenuListener(this);
        fill.accept(menu);
    }

    @Override
    public void menuDeselected(MenuEvent event) {}

    @Override
    public void menuCanceled(MenuEvent event) {}
}
