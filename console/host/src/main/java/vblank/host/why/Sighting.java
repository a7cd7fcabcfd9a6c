package vblank.host.why;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vblank.cartridge.profile.SourceLine;
import vblank.machine.model.Program;

/**
 * One time that something happened: a call that drew, a store, or a line that ran.
 *
 * @param stack the cartridge's own methods, innermost first
 * @param values the variables of the innermost
 */
public record Sighting(String what, List<StackTraceElement> stack, List<FieldTree.Row> values, Optional<Drawn> drawn) {
    /**
     * What a call did to the draw page.
     *
     * @param colour the palette index that it gave the pixel, or -1 if it left that alone
     * @param picture gives the page after the call, as 0xRRGGBB
     */
    public record Drawn(long frame, int colour, int rgb, Supplier<int[]> picture) {}

    /** The innermost of the author's own methods. A part is passed over for its caller. */
    public Optional<StackTraceElement> place() {
        return stack.stream()
                .filter(frame -> !frame.getClassName().startsWith("vblank.parts."))
                .findFirst()
                .or(() -> stack.stream().findFirst());
    }

    /** A frame of a stack in the author's words. */
    public static SourceLine line(StackTraceElement frame) {
        String file = frame.getFileName() == null ? frame.getClassName() : frame.getFileName();
        return SourceLine.of(file, Math.max(0, frame.getLineNumber()), frame.getClassName(), frame.getMethodName());
    }

    /** Leaves out the console's frames, and those that rewriting has added, which have no line. */
    static List<StackTraceElement> own(Throwable trace, Program program) {
        return Stream.of(trace.getStackTrace())
                .filter(frame -> program.owns(frame) && !frame.getClassName().startsWith("vblank.cartridge."))
                .filter(frame ->
                        frame.getLineNumber() > 0 || !frame.getMethodName().contains(" "))
                .toList();
    }
}
