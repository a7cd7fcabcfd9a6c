package vblank.course.grading;

/**
 * The mark for one student.
 *
 * @param score from 0 to 100
 * @param detail on one line, for the sheet: what to mend, or for a pass what was allowed for
 * @param feedback for the student, on any number of lines
 */
public record Mark(boolean passed, int score, String detail, String feedback) {
    private static final int LONGEST = 600;

    public Mark {
        detail = detail.replaceAll("(?m)^\\s*\\^$", "")
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
        detail = detail.length() > LONGEST ? detail.substring(0, LONGEST) + "..." : detail;
        feedback = feedback.strip();
    }

    public static Mark pass(String detail) {
        return new Mark(true, 100, detail, detail);
    }

    public static Mark fail(String detail) {
        return new Mark(false, 0, detail, detail);
    }

    Mark noting(String note) {
        return new Mark(passed, score, detail + " " + note, feedback + "\n\n" + note);
    }

    public String result() {
        return passed ? "pass" : "fail";
    }
}
