package vblank.course.exercises;

import java.util.List;

/**
 * What the checks made of an answer.
 *
 * @param score from 0, for no better than the starter, to 100
 * @param remark anything else that the reader should know, or nothing
 */
public record Assessment(List<Verdict> verdicts, int score, String remark) {
    public boolean passed() {
        return verdicts.stream().allMatch(Verdict::passed);
    }
}
