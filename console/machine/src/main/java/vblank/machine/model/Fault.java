package vblank.machine.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Why a cartridge stopped.
 *
 * @param message what went wrong
 * @param frames the cartridge's own stack frames, innermost first
 * @param refresh when it happened
 */
public record Fault(String message, List<StackTraceElement> frames, long refresh) {
    private static final int FRAMES_SHOWN = 12;
    private static final int MESSAGE_LIMIT = 2000;

    /** A fault with the cartridge's part of a stack. */
    public static Fault of(String message, StackTraceElement[] stack, Program program, long refresh) {
        String shown = message.length() > MESSAGE_LIMIT ? message.substring(0, MESSAGE_LIMIT) + "..." : message;
        return new Fault(shown, Arrays.stream(stack).filter(program::owns).toList(), refresh);
    }

    /** The fault of a cartridge that threw something. */
    public static Fault of(Throwable thrown, Program program, long refresh) {
        Throwable cause = thrown.getCause();
        if (thrown instanceof ExceptionInInitializerError && cause != null) {
            return of(cause, program, refresh);
        }
        String message = explain(thrown) + (cause == null ? "" : " (caused by " + explain(cause) + ")");
        return of(message, thrown.getStackTrace(), program, refresh);
    }

    /** A place in the source, such as {@code Ball.java:12}. */
    public static String place(StackTraceElement frame) {
        String file = frame.getFileName() == null ? frame.getClassName() : frame.getFileName();
        return frame.getLineNumber() > 0 ? file + ":" + frame.getLineNumber() : file;
    }

    private static String explain(Throwable thrown) {
        String message = thrown.getMessage();
        if (thrown instanceof CartridgeFault && message != null) {
            return message;
        }
        if (thrown.getClass() == StackOverflowError.class) {
            return "stack overflow: give the recursion a case that ends it, or use a loop";
        }
        if (thrown.getClass() == OutOfMemoryError.class) {
            return "out of memory: look for a list or a string that grows for ever";
        }
        String name = thrown.getClass().getName().replaceFirst("^.*[.$](?=\\D)", "");
        if (message == null
                && thrown.getStackTrace().length == 0
                && thrown.getClass().getName().startsWith("java.lang.")) {
            return name + " (the JVM has dropped its line; start Java with -XX:-OmitStackTraceInFastThrow)";
        }
        return message == null ? name : name + ": " + message;
    }

    /** The innermost place in the cartridge's source, if the fault arose there. A part is passed over for its caller. */
    public Optional<String> place() {
        return frames.stream()
                .filter(frame -> !frame.getClassName().matches("vblank\\.(parts|cartridge)\\..*"))
                .findFirst()
                .map(Fault::place);
    }

    /** The place, the message and the stack, on several lines. */
    public String describe() {
        StringBuilder text =
                new StringBuilder(place().map(place -> place + ": ").orElse("")).append(message);
        for (StackTraceElement frame : frames.subList(0, Math.min(frames.size(), FRAMES_SHOWN))) {
            text.append("\n    at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place(frame) + ")");
        }
        if (frames.size() > FRAMES_SHOWN) {
            text.append("\n    ... and more");
        }
        return text.toString();
    }
}
