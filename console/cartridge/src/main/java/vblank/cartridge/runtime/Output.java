package vblank.cartridge.runtime;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;

/** Sends what a cartridge prints to its machine. */
public final class Output {
    private static final PrintStream STREAM = new PrintStream(new PrintLimit(), false, StandardCharsets.UTF_8);

    private Output() {}

    /** Stands in for {@code System.out} and {@code System.err}. */
    public static PrintStream stream() {
        return STREAM;
    }

    @Replaces(PrintStream.class)
    public static PrintStream printf(PrintStream out, String format, Object[] arguments) {
        return out.append(PortableText.format(format, arguments));
    }

    @Replaces(PrintStream.class)
    public static PrintStream printf(PrintStream out, Locale locale, String format, Object[] arguments) {
        return out.append(PortableText.format(locale, format, arguments));
    }

    @Replaces(PrintStream.class)
    public static PrintStream format(PrintStream out, String format, Object[] arguments) {
        return printf(out, format, arguments);
    }

    @Replaces(PrintStream.class)
    public static PrintStream format(PrintStream out, Locale locale, String format, Object[] arguments) {
        return printf(out, locale, format, arguments);
    }

    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable thrown) {
        printStackTrace(thrown, stream());
    }

    /** Prints the cartridge's own frames only. */
    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable thrown, PrintStream out) {
        String loader = Output.class.getClassLoader().getName();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable each = thrown; each != null && seen.add(each); each = each.getCause()) {
            out.println((seen.size() > 1 ? "Caused by: " : "") + each);
            for (StackTraceElement frame : each.getStackTrace()) {
                if (loader.equals(frame.getClassLoaderName())
                        && !frame.getClassName().startsWith(Output.class.getPackageName())) {
                    out.println("\tat " + frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName()
                            + ":" + frame.getLineNumber() + ")");
                }
            }
        }
    }
}
