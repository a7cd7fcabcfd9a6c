package vblank.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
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

    private static final TimeValue ITERATION = TimeValue.milliseconds(300);

    private Forks() {}

    /** The nanoseconds that one operation of a class's JMH benchmark takes: the median of five iterations. */
    public static double nanos(Class<?> benchmark, Map<String, ?> parameters) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(5)
                .warmupTime(ITERATION)
                .measurementIterations(5)
                .measurementTime(ITERATION)
                .forks(1)
                // The first touch of a page of heap is slow, which would count against whoever allocates.
                .jvmArgs("-Djava.awt.headless=true", "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, value.toString()));
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    public static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }

    /** The command that runs a class of this module. */
    public static List<String> command(Class<?> main, String... args) {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-cp", System.getProperty("java.class.path"), main.getName()));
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
        List<String> command =
                Stream.concat(prefix.stream(), command(main, args).stream()).toList();
        return numbers(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT));
    }
}
