package vblank.web;

import java.util.ArrayList;
import java.util.List;

/** WebAssembly's stack has no line numbers, so the exporter makes a cartridge note here where it is and who called it. */
public final class SourcePlace {
    public static final int LINE_BITS = 16;

    /** More calls than a browser's stack holds. */
    private static final int DEEPEST = 0xFFFF;

    /** More frames than a fault shows. */
    private static final int FRAMES_KEPT = 16;

    private static final int[] CALLERS = new int[DEEPEST + 1];

    /** The method's number in {@link PageFiles#METHODS}, counted from 1, and below it the line. */
    public static int now;

    /** How many of the cartridge's methods are running. A method that catches an exception sets it back. */
    public static int depth;

    private SourcePlace() {}

    public static void enter() {
        CALLERS[depth++ & DEEPEST] = now;
    }

    public static void leave() {
        now = CALLERS[--depth & DEEPEST];
    }

    /** The cartridge's frames, innermost first. */
    public static StackTraceElement[] stack() {
        List<String> methods = PageFiles.lines(PageFiles.METHODS);
        List<StackTraceElement> frames = new ArrayList<>();
        for (int place = now; place != 0 && frames.size() < Math.min(depth, FRAMES_KEPT); ) {
            String[] names = methods.get((place >>> LINE_BITS) - 1).split("\t", -1);
            frames.add(new StackTraceElement(names[0], names[1], names[2], place % (1 << LINE_BITS)));
            place = CALLERS[(depth - frames.size()) & DEEPEST];
        }
        return frames.toArray(new StackTraceElement[0]);
    }
}
