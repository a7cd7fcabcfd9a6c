package vblank.bench.window;

import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import vblank.bench.Bench;
import vblank.bench.Forks;
import vblank.bench.Games;
import vblank.cartridge.rom.LoadException;

/** The processes that open a window. They get a data folder of their own, so the user's is neither read nor changed. */
public final class Contenders {
    static final Path HOME = Bench.OUTPUT.resolve("home").toAbsolutePath();

    /** What the launchers give the JVM for {@code vblank play}, apart from the class archive. */
    public static final List<String> OPTIONS = List.of(
            "-XX:+UseSerialGC",
            "-Xms32m",
            "-Xmn4m",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow");

    private static final Path BARE_JAR = HOME.resolve("bare.jar");
    private static final Path BARE_ARCHIVE = HOME.resolve("bare.jsa");
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private static boolean archived;

    private Contenders() {}

    static boolean haveDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError e) {
            return false;
        }
    }

    /** Gives each side a first run, and a class archive of what that run loaded. */
    static void makeArchives() throws AWTException, IOException, InterruptedException, LoadException {
        if (archived) {
            return;
        }
        Launching firstRun = new Launching();
        emptyHome();
        String script = Files.readString(Path.of("tools", "vblank"));
        if (!OPTIONS.stream().allMatch(script::contains)) {
            throw new IOException("The launcher's options are no longer " + OPTIONS);
        }
        packBareWindow();
        Path list = HOME.resolve("bare.list");
        firstRun.show(bare("-XX:DumpLoadedClassList=" + list), Set.of(BareWindow.COLOUR));
        bare("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + BARE_ARCHIVE)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();

        String game = Games.CHOSEN.get(0);
        firstRun.show(launcher("play", game), Launching.colours(game));
        for (int tenths = 0; Files.notExists(HOME.resolve("classes.jsa")); tenths++) {
            if (tenths == 1800) {
                throw new IOException("The launcher's first run left no class archive");
            }
            Thread.sleep(100);
        }
        archived = true;
    }

    /** Only classes in a jar can be archived. */
    private static void packBareWindow() throws IOException {
        String name = BareWindow.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(HOME);
        try (InputStream in = BareWindow.class.getResourceAsStream("/" + name);
                JarOutputStream jar = new JarOutputStream(Files.newOutputStream(BARE_JAR))) {
            jar.putNextEntry(new JarEntry(name));
            in.transferTo(jar);
        }
    }

    private static void emptyHome() throws IOException {
        if (Files.exists(HOME)) {
            try (Stream<Path> files = Files.walk(HOME)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** It does not start at all if its archive is turned down. */
    static ProcessBuilder bare() {
        return bare("-Xshare:on", "-XX:SharedArchiveFile=" + BARE_ARCHIVE);
    }

    private static ProcessBuilder bare(String... archiveOptions) {
        Path flatLaf = Forks.classPath().stream()
                .filter(entry -> entry.getFileName().toString().startsWith("flatlaf"))
                .findFirst()
                .orElseThrow();
        List<String> command = new ArrayList<>(List.of(Forks.JAVA));
        command.addAll(OPTIONS);
        command.addAll(List.of(archiveOptions));
        return process(command, "-cp", BARE_JAR + File.pathSeparator + flatLaf, BareWindow.class.getName());
    }

    static ProcessBuilder launcher(String... args) {
        return process(
                List.of(Path.of("tools", WINDOWS ? "vblank.cmd" : "vblank").toString()), args);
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
        process.toHandle().destroy(); // Unlike its own destroy, this lets a reader reach the end of its output.
        process.waitFor();
    }
}
