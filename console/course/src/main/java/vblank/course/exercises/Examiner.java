package vblank.course.exercises;

import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Libraries;
import vblank.cartridge.source.SourceCompiler;
import vblank.course.JavaSource;
import vblank.course.checks.Answer;
import vblank.course.checks.Check;

/** Runs an exercise's checks on answers. The checks are the teacher's code, and run unmetered; an answer is a cartridge. */
public final class Examiner {
    private static final String CHECKS = "Checks";

    private final Exercise exercise;
    private final List<Method> checks;
    private @Nullable Set<String> passedByStarter;

    /** Compiles the checks. */
    public Examiner(Exercise exercise) throws LoadException {
        this.exercise = exercise;
        String source = exercise.text("checks/" + CHECKS + ".java");
        // Reflection gives methods in no order, so they are put in that of the source.
        checks = Arrays.stream(compileChecks().getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Check.class))
                .sorted(Comparator.comparingInt(method -> source.indexOf("void " + method.getName() + "(")))
                .toList();
        if (checks.isEmpty()
                || !checks.stream()
                        .allMatch(check -> List.of(check.getParameterTypes()).equals(List.of(Answer.class)))) {
            throw LoadException.unreadable(
                    "checks/Checks.java needs methods that are marked @Check, and each must take one Answer.");
        }
    }

    private Class<?> compileChecks() throws LoadException {
        Map<String, String> sources = new TreeMap<>();
        exercise.sources("checks/").forEach(source -> sources.put("checks/" + source.name(), source.text()));
        try (SourceCompiler compiler = new SourceCompiler()) {
            Map<String, byte[]> classes =
                    sources.isEmpty() ? Map.of() : Libraries.gameIn(compiler.compile(sources, Map.of()));
            ClassLoader loader = new ClassLoader(Examiner.class.getClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    byte[] bytes = classes.get(name);
                    return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
                }
            };
            loader.setDefaultAssertionStatus(true);
            return loader.loadClass(CHECKS);
        } catch (ClassNotFoundException e) {
            throw LoadException.unreadable(exercise.name() + " has no class Checks in checks/Checks.java.");
        }
    }

    /** Checks a student's sources. Any scenery among them is replaced by the exercise's own. */
    public Assessment assess(List<JavaSource> handedIn) throws IOException {
        boolean old = exercise.isOldStarter(handedIn);
        List<Verdict> verdicts = run(handedIn, old);
        return new Assessment(
                verdicts,
                score(verdicts),
                old ? "It has the starter of Vblank 1.1, and was marked on that shorter task." : "");
    }

    /** The checks that the starter passes earn nothing, but each that is broken takes one away. */
    private int score(List<Verdict> verdicts) throws IOException {
        long failed = verdicts.stream().filter(verdict -> !verdict.passed()).count();
        if (failed == 0 || verdicts.stream().anyMatch(verdict -> verdict.rule() && !verdict.passed())) {
            return failed == 0 ? 100 : 0;
        }
        if (passedByStarter == null) {
            passedByStarter = run(exercise.sources("starter/"), false).stream()
                    .filter(Verdict::passed)
                    .map(Verdict::check)
                    .collect(Collectors.toSet());
        }
        Set<String> free = passedByStarter;
        long toEarn = verdicts.stream()
                .filter(verdict -> !verdict.rule() && !free.contains(verdict.check()))
                .count();
        return failed >= toEarn ? 0 : (int) (100 * (toEarn - failed) / toEarn);
    }

    private List<Verdict> run(List<JavaSource> handedIn, boolean old) throws IOException {
        List<String> leftOut = old ? exercise.text("1.1/without.txt").lines().toList() : List.of();
        List<JavaSource> given = Stream.of("scenery/", "scenarios/", "1.1/")
                .limit(old ? 3 : 2)
                .flatMap(folder -> exercise.sources(folder).stream())
                .filter(source -> !leftOut.contains(source.name()))
                .toList();
        List<Verdict> verdicts = new ArrayList<>();
        try (AnswerBuild build = new AnswerBuild(exercise, handedIn, given)) {
            for (Method check : checks) {
                if (!leftOut.contains(check.getName())
                        && !Thread.currentThread().isInterrupted()) {
                    verdicts.add(run(check, build));
                }
            }
            return verdicts;
        } catch (LoadException e) {
            return List.of(new Verdict(
                    "It builds with the exercise's own scenery", true, Optional.of(e.getMessage()), Optional.empty()));
        }
    }

    private static Verdict run(Method method, AnswerBuild build) throws LoadException {
        Check check = Objects.requireNonNull(method.getAnnotation(Check.class));
        try (CheckRun answer = new CheckRun(build)) {
            try {
                Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructor();
                AccessibleObject.setAccessible(new AccessibleObject[] {maker, method}, true);
                method.invoke(maker.newInstance(), answer);
                return new Verdict(check.value(), check.rule(), Optional.empty(), Optional.empty());
            } catch (InvocationTargetException e) {
                return answer.failed(check, Objects.requireNonNull(e.getCause()));
            } catch (ReflectiveOperationException e) {
                throw LoadException.unreadable("The class Checks needs a constructor that takes nothing.");
            }
        }
    }
}
