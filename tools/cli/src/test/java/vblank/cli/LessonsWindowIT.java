package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.MenuSelectionManager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonStep;

@Tag("window")
class LessonsWindowIT {
    private static void choose(RealWindow window, int lesson) {
        window.key(KeyEvent.VK_ALT, KeyEvent.VK_E);
        window.await(
                "the menu",
                () -> RealWindow.onSwing(
                        () -> MenuSelectionManager.defaultManager().getSelectedPath().length > 1));
        window.key(KeyEvent.VK_0 + lesson);
        window.awaitText("lesson-title", lesson + ".1");
    }

    @Test
    void theFirstLessonLosesTheMouthAndGetsItBack() throws Exception {
        int yellow = Palette.rgb(Palette.YELLOW);
        try (RealWindow window = RealWindow.open()) {
            choose(window, 1);
            window.awaitText("torn", "60/s");
            window.key(KeyEvent.VK_H);
            window.await("eyes and no mouth", () -> window.colourAt(59, 35) == yellow && window.colourAt(73, 77) == 0);
            assertTrue(window.text("lesson-next").contains("can flash"));

            window.click("lesson-next");
            window.awaitText("figures", "1/300 speed");
            window.key(KeyEvent.VK_PAGE_DOWN);
            window.awaitText("lesson-title", "Two pages");
            window.key(KeyEvent.VK_F5);
            window.awaitText("figures", "60 frames/s");
            window.await("the mouth", () -> window.colourAt(73, 77) == yellow);
            assertTrue(window.text("torn").contains(" 0 in all"));

            window.key(KeyEvent.VK_CONTROL, KeyEvent.VK_E);
            window.click("test-card");
            window.find("screen");
            window.await(
                    "the lesson to end", () -> window.showing("lesson-title").isEmpty());
        }
    }

    @Test
    void pageDownLeadsThroughEveryLessonWithAllItsTextInView() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            choose(window, 1);
            for (Lesson lesson : Lesson.all()) {
                for (LessonStep step : lesson.steps()) {
                    turn(window, step.look());
                }
                turn(window, lesson.costs());
            }
            window.await(
                    "the lessons to end", () -> window.showing("lesson-title").isEmpty());
            assertEquals(0, window.quit().status());
            assertFalse(Files.exists(RealWindow.home().resolve("saves")));
        }
    }

    @Test
    void theCodeIsCopiedToAFileThatReloadsAndTheFullScreenKeepsTheFigures() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            choose(window, 4);
            Component text = window.find("lesson-text");
            int small = text.getFont().getSize();
            window.key(KeyEvent.VK_F12);
            try {
                window.await("larger text", () -> text.getFont().getSize() > 1.25 * small);
                window.key(KeyEvent.VK_F11);
                window.await("the full screen", () -> window.find("figures").getLocationOnScreen().x < 20);
                window.awaitText("figures", "60 frames/s");

                window.click("lesson-edit");
                Path copy = RealWindow.home().resolve("lessons/Flip.java");
                window.find("lesson-file");
                Files.writeString(
                        copy,
                        Files.readString(copy)
                                .replace(
                                        "hardware.waitForVblank();",
                                        "hardware.waitForVblank(); hardware.waitForVblank();"));
                window.awaitText("figures", "30 frames/s");
                window.awaitText("lesson-title", "4.1");
            } finally {
                RealWindow.onSwing(() -> UIScale.setZoomFactor(1));
            }
        }
    }

    @Test
    void aLessonLeavesTheUsersOwnLabAsItWas() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            choose(window, 6);
            assertEquals(0, window.quit().status());
            assertFalse(Files.readString(RealWindow.home().resolve("settings.properties"))
                    .contains("lab."));
        }
    }

    private static void turn(RealWindow window, String words) {
        window.awaitText("lesson-text", words.replace("&", "&amp;"));
        Component text = window.find("lesson-text");
        window.await(
                "room for the text",
                () -> RealWindow.onSwing(() -> text.getHeight() >= text.getPreferredSize().height));
        window.key(KeyEvent.VK_PAGE_DOWN);
    }
}
