package vblank.web;

import java.util.List;

/** WebAssembly's stack has no line numbers, so the exporter makes a cartridge note here where it is. */
public final class SourcePlace {
    public static final int LINE_BITS = 16;

    /** The method's number in {@link PageFiles#METHODS}, counted from 1, and below it the line. */
    public static int now;

    private static List<String> methods = List.of();

    private SourcePlace() {}

    /** The innermost frame of the cartridge, if it has started. */
    public static StackTraceElement[] stack() {
        if (now == 0) {
            return new StackTraceElement[0];
        }
        if (methods.isEmpty()) {
            methods = PageFiles.lines(PageFiles.METHODS);
        }
        String[] names = methods.get((now >>> LINE_BITS) - 1).split("\t", -1);
        return new StackTraceElement[] {new StackTraceElement(names[0], names[1], names[2], now % (1 << LINE_BITS))};
    }
}
