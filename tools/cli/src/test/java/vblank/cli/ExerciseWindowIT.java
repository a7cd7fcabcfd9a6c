package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;
import vblank.course.exercises.Exercise;

@Tag("window")
class ExerciseWindowIT {
    @Test
    void aStudentFailsSeesTheMomentPassesAndHandsInWhatTheTeacherMarksTheSame() throws Exception {
        Path zip;
        try (RealWindow window = RealWindow.open()) {
            window.key(KeyEvent.VK_ALT, KeyEvent.VK_X);
            window.await(
                    "the menu",
                    () -> RealWindow.onSwing(
                            () -> MenuSelectionManager.defaultManager().getSelectedPath().length > 1));
            window.click("update-method");
            window.click("exercise-check");
            window.awaitText("exercise-state", "Not yet: 0 of 100");
            JTextComponent verdict = (JTextComponent) window.find("exercise-verdict");
            assertTrue(RealWindow.onSwing(verdict::getText).contains("It turns round at each end"));
            window.click("exercise-show");
            window.await(
                    "the verdict on the screen",
                    () -> Arrays.stream(window.picture()).anyMatch(rgb -> rgb == Palette.rgb(Palette.ORANGE)));

            Path work = RealWindow.home().resolve("games/exercises/update-method");
            Files.write(
                    work.resolve("Guard.java"),
                    Exercise.builtIn("update-method").handOut(true).get("Guard.java"));
            window.awaitText("exercise-state", "Changed");
            window.click("exercise-hand-in");
            window.awaitText("exercise-state", "All pass: 100 of 100");
            zip = work.resolve("update-method-hand-in.zip");
        }
        Ran marked = Ran.command("grade", "update-method", zip, "--strict");
        assertEquals(0, marked.status(), marked.out());
    }
}
