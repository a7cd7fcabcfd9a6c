package vblank.project.export;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * A JDK, for this system or another, from which an app takes its runtime.
 *
 * @param system {@code Linux}, {@code Windows} or {@code Darwin}, as the JDK's {@code release} file has it
 * @param version such as 17
 */
public record Jdk(Path home, String system, String processor, int version) {
    /** Beside the desktop: the watchdog's questions, asking for a compiler, memory for SDL, and screen readers. */
    private static final String MODULES = "java.desktop,jdk.management,java.compiler,jdk.unsupported,jdk.accessibility";

    /** For a game with several players: a client, with the ciphers of https, and the logging that Netty looks for. */
    private static final String NETPLAY_MODULES = ",java.net.http,jdk.crypto.ec,java.logging";

    public static Jdk running() throws IOException {
        return at(Path.of(System.getProperty("java.home")));
    }

    public static Jdk at(Path folder) throws IOException {
        Path bundled = folder.resolve("Contents/Home");
        Path home = Files.isDirectory(bundled) ? bundled : folder;
        Properties release = release(home);
        String version =
                value(release, "JAVA_VERSION").replaceFirst("^1\\.", "").replaceFirst("\\D.*", "");
        if (version.isEmpty()) {
            throw new IOException(
                    folder + " is not a JDK. Unpack one, and name the folder that holds bin, jmods and release.");
        }
        Jdk jdk = new Jdk(home, value(release, "OS_NAME"), value(release, "OS_ARCH"), Integer.parseInt(version));
        if (jdk.version < 17) {
            throw new IOException(folder + " is Java " + version + ", and a game needs 17 or newer.");
        }
        return jdk;
    }

    private static Properties release(Path home) throws IOException {
        Properties release = new Properties();
        if (Files.isRegularFile(home.resolve("release"))) {
            try (InputStream in = Files.newInputStream(home.resolve("release"))) {
                release.load(in);
            }
        }
        return release;
    }

    /** For an app's notices: whose Java it holds, and where the source of that is. */
    String notice() throws IOException {
        Properties release = release(home);
        String repository = value(release, "SOURCE_REPO");
        return """


                The Java in this app
                --------------------

                The runtime folder holds part of Java %s, as built by %s. Its licences are in runtime/legal.
                OpenJDK is under the GNU General Public License, version 2, with the Classpath Exception.
                Its maker offers the source of this build%s. OpenJDK's own is at https://openjdk.org/projects/jdk-updates.
                """.formatted(
                        value(release, "JAVA_VERSION"),
                        release.containsKey("IMPLEMENTOR") ? value(release, "IMPLEMENTOR") : "its maker",
                        repository.isEmpty() ? "" : " at " + repository);
    }

    private static String value(Properties release, String key) {
        return release.getProperty(key, "").replace("\"", "");
    }

    boolean isWindows() {
        return system.equals("Windows");
    }

    boolean isMacOs() {
        return system.equals("Darwin");
    }

    public String systemName() {
        return isMacOs() ? "macOS" : system;
    }

    /** The command that makes a small runtime. Another system's tools cannot run here, so then the host's do it. */
    List<String> jlink(Jdk host, Path runtime, boolean netplay) throws IOException {
        boolean foreign = !system.equals(host.system) || !processor.equals(host.processor);
        Jdk linker = foreign ? host : this;
        Path jlink = linker.home.resolve(linker.isWindows() ? "bin/jlink.exe" : "bin/jlink");
        if (!Files.exists(jlink)) {
            throw new IOException(linker.home + " has no jlink. An app is made with a full JDK.");
        }
        List<String> command =
                new ArrayList<>(List.of(jlink.toString(), "-J-XX:TieredStopAtLevel=1", "--output", runtime.toString()));
        if (foreign) {
            if (!Files.exists(home.resolve("jmods/java.base.jmod"))) {
                throw new IOException(home + " has no jmods folder, which a build for another system needs. "
                        + "Some makers offer it as a download of its own.");
            }
            if (version != host.version) {
                throw new IOException(home + " is Java " + version + ", and Vblank is running on Java " + host.version
                        + ". To build for another system they must be the same: change --jdk or JAVA_HOME.");
            }
            command.addAll(List.of("--module-path", home.resolve("jmods").toString()));
        }
        command.addAll(List.of(
                "--add-modules", MODULES + (netplay ? NETPLAY_MODULES : ""), "--no-header-files", "--no-man-pages"));
        command.add(version < 21 ? "--compress=2" : "--compress=zip-6");
        command.add(!foreign && hasObjcopy() ? "--strip-debug" : "--strip-java-debug-attributes");
        return command;
    }

    /** Without it, jlink fails to strip Linux's native libraries. */
    private static boolean hasObjcopy() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, "objcopy").canExecute());
    }

    /** Makes a small runtime in a folder that does not exist yet. */
    void link(Path runtime, boolean netplay) throws IOException {
        Process jlink = new ProcessBuilder(jlink(running(), runtime, netplay))
                .redirectErrorStream(true)
                .start();
        String said = new String(jlink.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (jlink.onExit().join().exitValue() != 0) {
            throw new IOException("jlink could not make a runtime from " + home + ":\n" + said.strip());
        }
    }

    /** The program with which jpackage starts an app on Windows. jpackage itself builds only for its own system. */
    byte[] windowsLauncher() throws IOException {
        try (FileSystem modules =
                FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString()))) {
            return Files.readAllBytes(
                    modules.getPath("/modules/jdk.jpackage/jdk/jpackage/internal/resources/jpackageapplauncherw.exe"));
        } catch (NoSuchFileException e) {
            throw new IOException(home + " has no jpackage, whose launcher a Windows app needs. Use a full JDK.", e);
        }
    }
}
