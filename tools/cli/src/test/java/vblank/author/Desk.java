package vblank.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import vblank.cli.Main;

/** What an author has to hand: the command, a compiler, a JVM and a way to run a project's tests. */
final class Desk {
    static final Path CHECKOUT = Path.of(System.getProperty("vblank.checkout"));
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The exit status, and all that was printed. */
    record Result(int status, String said) {
        String succeeded() {
            assertEquals(0, status, said);
            return said;
        }

        void refused(String why) {
            assertEquals(2, status, said);
            assertTrue(said.contains(why), said);
        }
    }

    private Desk() {}

    static Result vblank(Object... args) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, UTF_8);
        return new Result(Main.run(out, out, words(args)), said.toString(UTF_8));
    }

    static Result exec(Path folder, Object... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(words(command)).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("VBLANK_HOME", folder.resolve("home").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), said);
    }

    /** Compiles a project against its own jar, with warnings as errors, and gives the class path. */
    static String compile(Path project) throws IOException {
        Path classes = Files.createDirectories(project.resolve("target/classes"));
        List<String> path = new ArrayList<>(
                List.of(classes.toString(), project.resolve("lib/vblank.jar").toString()));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().matches("(junit-|opentest4j|apiguardian).*")
                        || new File(entry, "vblank/author/Runner.class").exists())
                .forEach(path::add);
        String classPath = String.join(File.pathSeparator, path);
        List<String> args = new ArrayList<>(
                List.of("-Werror", "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", classes.toString()));
        try (Stream<Path> files = Files.walk(project.resolve("src"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(args::add);
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, args.toArray(String[]::new));
        assertEquals(0, status, said.toString(UTF_8));
        return classPath;
    }

    /** Runs a project's test class in its own folder, as Maven would, and gives the number of tests that passed. */
    static long test(Path project, String testClass) throws IOException, InterruptedException {
        return exec(
                        project,
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        compile(project),
                        Runner.class.getName(),
                        testClass)
                .succeeded()
                .lines()
                .filter(line -> line.startsWith(Runner.PASSED))
                .count();
    }

    private static String[] words(Object... values) {
        return Stream.of(values).map(Object::toString).toArray(String[]::new);
    }
}
