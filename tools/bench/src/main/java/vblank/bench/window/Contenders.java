package vblank.bench.window;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.bench.Bench;
import vblank.bench.Forks;

/** The processes that open a window. They get a data folder of their own, so the user's is neither read nor changed. */
final class Contenders {
    static final Path HOME = Bench.OUTPUT.resolve("home").toAbsolutePath();

    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Contenders() {}

    static boolean haveDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError e) {
            return false;
        }
    }

    /** Forgets the runs so far. */
    static void emptyHome() throws IOException {
        if (Files.exists(HOME)) {
            try (Stream<Path> files = Files.walk(HOME)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    static ProcessBuilder bare() {
        String classPath = Forks.classPath().stream()
                .filter(entry -> Files.isDirectory(entry)
                        || entry.getFileName().toString().startsWith("flatlaf"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        return process(List.of(Forks.JAVA, "-cp", classPath, BareWindow.class.getName()));
    }

    static ProcessBuilder launcher(String... args) {
        return process(
                List.of(Path.of("tools", WINDOWS ? "vblank.cmd" : "vblank").toString()), args);
    }

    static ProcessBuilder jar(String... args) {
        return process(List.of(Forks.JAVA, "-jar", "tools/cli/target/vblank.jar"), args);
    }

    static ProcessBuilder process(List<String> command, String... args) {
        List<String> whole = new ArrayList<>(command);
        whole.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(whole)
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        Bench.OUTPUT.resolve("windows.log").toFile()));
        builder.environment().put("VBLANK_HOME", HOME.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    static void end(Process process) throws InterruptedException {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.waitFor();
    }
}
