package vblank.course.lessons;

import java.util.ArrayList;
import java.util.List;

/**
 * A stop on the way through the lessons: a step, or the summary after a lesson's last step.
 *
 * @param number the lesson's, from 1
 * @param index the step's, from 0
 */
public record LessonPosition(int number, Lesson lesson, int index) {
    public static List<LessonPosition> all(List<Lesson> lessons) {
        List<LessonPosition> places = new ArrayList<>();
        for (int at = 0; at < lessons.size(); at++) {
            Lesson lesson = lessons.get(at);
            for (int index = 0; index < lesson.steps().size() + (lesson.fits().isEmpty() ? 0 : 1); index++) {
                places.add(new LessonPosition(at + 1, lesson, index));
            }
        }
        return places;
    }

    public boolean isSummary() {
        return index == lesson.steps().size();
    }

    /** What runs here. Under a summary, the last step runs on. */
    public LessonStep step() {
        return lesson.steps().get(isSummary() ? index - 1 : index);
    }

    public String name() {
        return isSummary() ? "When it fits" : step().name();
    }

    /** What to call this place on a control that leads to it. */
    public String signpost() {
        return (index == 0 ? lesson.title() : name()) + (step().canFlash() ? " (can flash)" : "");
    }
}
