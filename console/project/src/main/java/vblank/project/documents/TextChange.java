package vblank.project.documents;

/** The one stretch in which two texts differ: what lies from {@code start} to {@code end} becomes {@code text}. */
public record TextChange(int start, int end, String text) {
    public static TextChange between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int start = 0;
        while (start < shorter && before.charAt(start) == after.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (tail < shorter - start
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextChange(start, before.length() - tail, after.substring(start, after.length() - tail));
    }
}
