package vblank.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes each figure in a JVM of its own, so that what one has taught the JIT compiler cannot colour the next. */
public final class Forks {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Other work on the computer only ever adds time, so rivals in JVMs of their own keep their best round. */
    static final int ROUNDS = 2;

    private Forks() {}

    /** The nanoseconds that one operation of a class's JMH benchmark takes, with each set of parameters. */
    static double[] race(Class<?> benchmark, Stream<Map<String, ?>> rivals) throws RunnerException {
        List<Map<String, ?>> entries = rivals.toList();
        double[] best = new double[entries.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int round = 0; round < ROUNDS; round++) {
            for (int rival = 0; rival < best.length; rival++) {
                best[rival] = Math.min(best[rival], median(benchmark, entries.get(rival)));
            }
        }
        return best;
    }

    private static double median(Class<?> benchmark, Map<String, ?> parameters) throws RunnerException {
        double[] scores = iterations(benchmark, parameters, 5, 300).stream()
                .mapToDouble(result -> result.getPrimaryResult().getScore())
                .sorted()
                .toArray();
        return scores[scores.length / 2];
    }

    /** Runs a class's benchmark in a new JVM, after warming it up for as long. The scores are nanoseconds. */
    static Collection<IterationResult> iterations(Class<?> benchmark, Map<String, ?> parameters, int count, int millis)
            throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(count)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(count)
                .measurementTime(TimeValue.milliseconds(millis))
                .forks(1)
                // The first touch of a page of heap is slow, which would count against whoever allocates.
                .jvmArgs("-Djava.awt.headless=true", "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, value.toString()));
        return new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
    }

    public static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }

    /** The command that runs a class of this module. */
    public static List<String> command(List<String> options, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(args));
        return command;
    }

    /** Runs a process to its end, and gives the numbers that it printed, one a line. */
    public static double[] numbers(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("A measurement failed: " + builder.command());
        }
        return printed.lines().mapToDouble(Double::parseDouble).toArray();
    }

    static double[] numbers(List<String> prefix, Class<?> main, String... args)
            throws IOException, InterruptedException {
        List<String> command = Stream.concat(prefix.stream(), command(List.of(), main, args).stream())
                .toList();
        return numbers(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT));
    }
}
