package vblank.cartridge.runtime;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import vblank.cartridge.jvm.FastThrow;
import vblank.machine.model.Halt;
import vblank.machine.model.Meter;
import vblank.machine.model.Program;

/** Charges a cartridge's instructions, counts the depth of its calls and keeps its handlers away from a stop. */
public final class Hooks {
    /** The deepest nesting of calls: room to flood-fill the screen's 19,200 pixels by recursion, twice over. */
    public static final int MAX_DEPTH = 50_000;

    static final Program.Socket SOCKET = (Program.Socket) ((Supplier<?>) Hooks.class.getClassLoader()).get();
    static final Meter METER = SOCKET.meter();

    private static int depth;
    private static int nesting;

    private Hooks() {}

    public static void spend(int cycles) {
        METER.spend(cycles);
    }

    public static void owe(int cycles) {
        METER.owe(cycles);
    }

    /** Pays a method's running tab and some cycles more, and returns the new tab. */
    public static int settle(int tab, int cycles) {
        METER.spend(tab + cycles);
        return 0;
    }

    /** Returns the depth of the method that is starting, for it to keep. */
    public static int enter() {
        if (++depth > MAX_DEPTH) {
            recount();
        }
        return depth;
    }

    /** An exception that the console caught, from a watch's status for one, leaves the count too high. */
    private static void recount() {
        depth = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames ->
                        frames.filter(frame -> isOwn(frame.getDeclaringClass())).count())
                .intValue();
        if (depth > MAX_DEPTH) {
            throw stop(
                    "stack overflow: calls are nested more than %,d deep; give the recursion a case that ends it, or use a loop",
                    MAX_DEPTH);
        }
    }

    private static boolean isOwn(Class<?> type) {
        return Hooks.class.getClassLoader().equals(type.getClassLoader())
                && !type.getPackageName().equals(Hooks.class.getPackageName());
    }

    public static void leave(int ownDepth) {
        depth = ownDepth - 1;
    }

    /**
     * Runs first in every handler. The methods that an exception unwound never left, so the depth is set right here.
     * When the JVM runs out of stack or memory depends on the computer, so a cartridge may not act on that either.
     */
    public static void caught(Throwable thrown, int ownDepth) {
        if (thrown instanceof Halt || (thrown instanceof VirtualMachineError && !OwnErrors.isOwn(thrown))) {
            throw thrown instanceof StackOverflowError overflow ? overflowed(overflow) : (Error) thrown;
        }
        FastThrow.caught(thrown);
        depth = ownDepth;
    }

    /** Turns the JVM's stack overflow into a fault at the caller's line, and gives what to throw. */
    public static Error overflowed(StackOverflowError thrown) {
        return OwnErrors.isOwn(thrown)
                ? thrown
                : stop("stack overflow: look for a recursion that never ends, a collection that holds itself, "
                        + "or a regular expression on a very long text");
    }

    /** Looks inside a container. The JVM takes a gigabyte to find for itself that one holds itself. */
    static <T> T inside(Supplier<T> look) {
        try {
            if (++nesting > MAX_DEPTH) {
                throw new StackOverflowError();
            }
            return look.get();
        } finally {
            nesting--;
        }
    }

    static Halt stop(String format, long... numbers) {
        Object[] arguments = Arrays.stream(numbers).boxed().toArray();
        SOCKET.stop().accept(String.format(Locale.ROOT, format, arguments));
        return new Halt();
    }
}
