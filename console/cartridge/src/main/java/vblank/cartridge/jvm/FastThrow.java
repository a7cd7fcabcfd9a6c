package vblank.cartridge.jvm;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps the line and the message in exceptions that the JVM throws itself. Where one has been thrown before, HotSpot's
 * optimising compiler, C2, throws a shared blank one instead. The launchers turn that off with an option, which cannot be
 * set later. So in any other JVM, the first such exception that a cartridge catches ends C2's work. What C2 has compiled
 * stays until it throws, and the other compiler takes the rest, at some cost in speed.
 */
public final class FastThrow {
    private static final List<String> SAFE_OPTIONS =
            List.of("-XX:-OmitStackTraceInFastThrow", "-XX:TieredStopAtLevel=1");
    private static final Set<Class<?>> BLANKED = Set.of(
            NullPointerException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            ClassCastException.class);

    private static volatile boolean prevented;

    private FastThrow() {}

    /** Notes an exception that a cartridge has caught, and may therefore throw again. */
    public static void caught(Throwable thrown) {
        if (!prevented && BLANKED.contains(thrown.getClass())) {
            prevent();
        }
    }

    private static synchronized void prevent() {
        if (!prevented
                && ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .noneMatch(SAFE_OPTIONS::contains)) {
            try {
                addCompilerDirective("[{match: \"*.*\", c2: {Exclude: true}}]");
            } catch (IOException | JMException | JMRuntimeException notHotSpot) {
                // The cartridge runs all the same, and a fault that has lost its line names the option.
            }
        }
        prevented = true;
    }

    /** Does what {@code jcmd Compiler.directives_add} does. */
    private static void addCompilerDirective(String directive) throws IOException, JMException {
        Path file = Files.createTempFile("vblank", ".json");
        try {
            Files.writeString(file, directive);
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "compilerDirectivesAdd",
                            new Object[] {new String[] {'"' + file.toString() + '"'}},
                            new String[] {String[].class.getName()});
        } finally {
            Files.delete(file);
        }
    }
}
