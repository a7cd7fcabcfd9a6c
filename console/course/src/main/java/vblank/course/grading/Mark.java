package vblank.course.grading;

/**
 * The verdict on one hand-in.
 *
 * @param detail on one line: what to mend, or for a pass what was allowed for
 */
public record Mark(boolean passed, String detail) {
    private static final int LONGEST = 600;

    public Mark {
        detail = detail.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        detail = detail.length() > LONGEST ? detail.substring(0, LONGEST) + "..." : detail;
    }

    public static Mark fail(String detail) {
        return new Mark(false, detail);
    }

    public String result() {
        return passed ? "pass" : "fail";
    }
}
