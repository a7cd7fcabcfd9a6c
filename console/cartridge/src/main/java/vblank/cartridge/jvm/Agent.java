package vblank.cartridge.jvm;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets loaded classes be replaced. The jar's manifest names this class, so {@code java -jar} hands it the means. */
public final class Agent {
    private static volatile @Nullable Instrumentation instrumentation;

    private Agent() {}

    public static void agentmain(String options, Instrumentation given) {
        instrumentation = given;
    }

    /** For {@code -javaagent:vblank.jar}, where the program does not start from the jar. */
    public static void premain(String options, Instrumentation given) {
        instrumentation = given;
    }

    public static boolean isLoaded() {
        return instrumentation != null;
    }

    /** Replaces all of these classes or none, and says which it was. */
    public static boolean redefine(Map<Class<?>, byte[]> classes) {
        Instrumentation jvm = instrumentation;
        return jvm != null && Redefiner.tryTo(jvm, classes);
    }

    /** Apart, because an app's small Java lacks the exception's class. */
    private static final class Redefiner {
        static boolean tryTo(Instrumentation jvm, Map<Class<?>, byte[]> classes) {
            try {
                jvm.redefineClasses(classes.entrySet().stream()
                        .map(type -> new ClassDefinition(type.getKey(), type.getValue()))
                        .toArray(ClassDefinition[]::new));
                return true;
            } catch (ClassNotFoundException
                    | UnmodifiableClassException
                    | UnsupportedOperationException
                    | LinkageError e) {
                return false;
            }
        }
    }
}
