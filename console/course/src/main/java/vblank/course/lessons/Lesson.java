package vblank.course.lessons;

import java.util.List;

/**
 * One idea, shown in a few steps.
 *
 * @param id a name for files
 * @param fits when the pattern is worth using; empty for a lesson with no summary
 * @param costs what it takes in return
 */
public record Lesson(String id, String title, List<LessonStep> steps, String fits, String costs) {
    /** In the order in which they build on each other. */
    public static List<Lesson> all() {
        return List.of(
                PictureLessons.face(),
                PictureLessons.tears(),
                PictureLessons.copyAndFlip(),
                TimeLessons.vsync(),
                TimeLessons.loops(),
                StateLessons.updates(),
                StateLessons.slaps(),
                QueueLesson.events(),
                StateLessons.pages());
    }
}
