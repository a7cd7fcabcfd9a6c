package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.lincheck.LincheckAssertionError;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;

/** Has Lincheck try the ways in which threads can interleave, and refuse any that waits or fits no serial order. */
final class Interleavings {
    private Interleavings() {}

    /** A subject that is inspected once its threads have finished, for damage that no result has shown yet. */
    interface Inspected {
        Object aftermath();
    }

    /** Each string is one thread: the names of the subject's methods that it calls, in order. */
    static void check(Class<?> subject, int invocations, String... threads) {
        List<List<Actor>> parallel = Stream.of(threads)
                .map(thread -> Stream.of(thread.split(" "))
                        .map(name -> call(subject, name))
                        .toList())
                .toList();
        List<Actor> after = Inspected.class.isAssignableFrom(subject) ? List.of(call(subject, "aftermath")) : List.of();
        new ModelCheckingOptions()
                .iterations(0)
                .invocationsPerIteration(invocations)
                .checkObstructionFreedom(true)
                .minimizeFailedScenario(false)
                .addCustomScenario(new ExecutionScenario(List.of(), parallel, after, null))
                .check(subject);
    }

    /** Requires a wrong result, so that a broken variant cannot pass by failing in some other way. */
    static void assertCaught(Class<?> subject, int invocations, String... threads) {
        String report = assertThrows(LincheckAssertionError.class, () -> check(subject, invocations, threads))
                .getMessage();
        assertTrue(report.contains("Invalid execution results"), report);
    }

    private static Actor call(Class<?> subject, String name) {
        try {
            return new Actor(subject.getMethod(name), List.of());
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(subject + " has no public method " + name, e);
        }
    }
}
