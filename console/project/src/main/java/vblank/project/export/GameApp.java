package vblank.project.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.Manifest;
import vblank.host.files.NewFolder;
import vblank.project.start.GameName;

/** A folder that plays one game where there is no Java: the game's jar, a small runtime, and a launcher. */
public final class GameApp {
    /** The property with which an app gives the name of its launcher. */
    public static final String COMMAND = "vblank.command";

    private static final String NOTICES = "THIRD-PARTY.txt";
    private static final String JAR = "app/game.jar";
    private static final String CHECKSUMS = "app/checksums.txt";
    private static final String RUNTIME = "runtime";

    /** As the console's own launchers choose for the window. */
    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-Xms32m", "-Xmn4m");

    private final Manifest game;
    private final Jdk jdk;
    private final String name;

    /** Where the jar and the runtime go: on macOS, inside a bundle. */
    private final String inside;

    GameApp(Manifest game, Jdk jdk) {
        this.game = game;
        this.jdk = jdk;
        String stem = GameName.stemOf(game.id());
        name = Set.of("app", RUNTIME).contains(stem) ? "play" : stem;
        inside = jdk.isMacOs() ? name + ".app/Contents/" : "";
    }

    /** What a player opens. */
    String launcher() {
        return name + (jdk.isWindows() ? ".exe" : jdk.isMacOs() ? ".app" : "");
    }

    /** All but the runtime, by path. */
    Map<String, byte[]> files(byte[] jar) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(Map.of(inside + JAR, jar));
        try (InputStream notices = Objects.requireNonNull(GameApp.class.getResourceAsStream("/META-INF/" + NOTICES))) {
            files.put(NOTICES, (new String(notices.readAllBytes(), UTF_8) + jdk.notice()).getBytes(UTF_8));
        }
        List<String> options = new ArrayList<>(JAVA_OPTIONS);
        options.add("-D" + COMMAND + "=" + name);
        if (jdk.isWindows()) {
            files.put(launcher(), jdk.windowsLauncher());
            String settings = "[Application]\napp.mainjar=$APPDIR\\game.jar\n\n[JavaOptions]\n"
                    + options.stream()
                            .map(option -> "java-options=" + option + "\n")
                            .collect(Collectors.joining());
            files.put("app/" + name + ".cfg", settings.getBytes(UTF_8));
        } else {
            files.put(script(), shellScript(options).getBytes(UTF_8));
        }
        if (jdk.isMacOs()) {
            files.put(inside + "Info.plist", propertyList().getBytes(UTF_8));
        }
        return files;
    }

    private String script() {
        return jdk.isMacOs() ? inside + "MacOS/" + name : name;
    }

    private String shellScript(List<String> options) {
        String here = jdk.isMacOs() ? "$(dirname \"$0\")/.." : "$(dirname \"$(readlink -f \"$0\")\")";
        return "#!/bin/sh\nPATH=$PATH:/usr/bin:/bin\nhere=" + here + "\nexec \"$here/" + RUNTIME + "/bin/java\" "
                + String.join(" ", options) + " -jar \"$here/" + JAR + "\" \"$@\"\n";
    }

    /** macOS cannot tell which processor a script is for. Unless it is told, it takes Intel, and asks for Rosetta. */
    private String propertyList() {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <plist version="1.0"><dict>
                <key>CFBundlePackageType</key><string>APPL</string>
                <key>CFBundleExecutable</key><string>%s</string>
                <key>CFBundleIdentifier</key><string>vblank.%s</string>
                <key>CFBundleName</key><string>%s</string>
                <key>LSArchitecturePriority</key><array><string>%s</string></array>
                </dict></plist>
                """.formatted(
                        name,
                        game.id().replace('_', '-'),
                        game.title().replace("&", "&amp;").replace("<", "&lt;"),
                        jdk.processor().equals("aarch64") ? "arm64" : "x86_64");
    }

    /** Builds beside the folder and then takes its place, so that a failure leaves an earlier build whole. */
    void write(Path folder, byte[] jar) throws IOException {
        Path target = Files.exists(folder)
                ? folder.toRealPath()
                : folder.toAbsolutePath().normalize();
        Map<String, byte[]> files = files(jar);
        requireReplaceable(folder);
        Path work = target.resolveSibling(".vblank-" + ProcessHandle.current().pid() + ".tmp");
        Path fresh = work.resolve("new");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (Files.exists(work)) {
                ProcessHandle.current()
                        .children()
                        .filter(ProcessHandle::destroy)
                        .forEach(jlink -> jlink.onExit().join());
                delete(work);
            }
        }));
        try {
            NewFolder.write(fresh, files);
            fresh.resolve(script()).toFile().setExecutable(true, false);
            jdk.link(fresh.resolve(inside + RUNTIME), game.players() > 1);
            Checksums.write(fresh, inside + CHECKSUMS);
            // Linking takes seconds, in which the folder may have changed.
            requireReplaceable(folder);
            if (Files.exists(target)) {
                Files.move(target, work.resolve("old"));
            }
            Files.move(fresh, target);
        } catch (FileSystemException e) {
            throw new IOException("Cannot write " + folder + ": " + FileTrouble.reason(e), e);
        } finally {
            delete(work);
        }
    }

    /** An empty folder may go, and so may an earlier build of this app in which nothing has been added or changed. */
    private void requireReplaceable(Path folder) throws IOException {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, and --app makes a folder.");
        }
        if (Path.of("").toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException("--app replaces " + folder + ", which is the working folder. Name a new folder.");
        }
        Optional<String> foreign = Checksums.firstDifference(folder.toRealPath(), inside + CHECKSUMS);
        if (foreign.isPresent()) {
            throw new IOException(folder + " holds " + foreign.get() + ", which is new or changed, and building there "
                    + "would lose it. Name a new or an empty folder, or delete this one.");
        }
    }

    /** Whether the runtime counts on libraries of this Linux system, as a distribution's own JDK does. */
    boolean needsSystemLibraries(Path folder) {
        return !jdk.isWindows() && !jdk.isMacOs() && !Files.exists(folder.resolve(RUNTIME + "/lib/libfreetype.so"));
    }

    private static void delete(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(file -> {
                // Windows does not delete a file that is read-only.
                if (!file.delete() && file.setWritable(true)) {
                    file.delete();
                }
            });
        } catch (IOException gone) {
            // It was never made, or has been deleted already.
        }
    }
}
