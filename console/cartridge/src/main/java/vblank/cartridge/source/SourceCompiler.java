package vblank.cartridge.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.LoadException;

/** javac in this process, from text to bytes. It keeps the class path open, so a second compile is quicker. */
public final class SourceCompiler implements AutoCloseable {
    private static final List<String> OPTIONS =
            List.of("-g", "-proc:none", "-implicit:none", "-Xlint:none", "-Xmaxerrs", "20");

    private static final int JDK = Runtime.version().feature();

    /** The newest Java whose class files are known to lower to Java 17. */
    private static final int NEWEST_RELEASE = Math.min(JDK, 25);

    /** A class from each jar or folder that source may refer to. What it may then use is decided at admission. */
    private static final List<String> LANDMARKS = List.of(
            "vblank.api.Cartridge",
            "vblank.parts.Tween",
            "vblank.machine.Machine",
            "vblank.cartridge.rom.Rom",
            "vblank.Vblank",
            "vblank.harness.TestConsole",
            "vblank.course.checks.Answer",
            "org.jspecify.annotations.Nullable");

    private record Compiled(
            Map<String, String> sources, Map<String, ByteBuffer> against, Map<String, Map<String, byte[]>> classes) {}

    /** A game's tests load it again and again, and a saved asset reloads it with no change to its source. */
    private static volatile @Nullable Compiled last;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

    // With Locale.ENGLISH, javac would find no bundle of that name and fall back on the user's language.
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

    public SourceCompiler() throws LoadException {
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw LoadException.unreadable("Vblank's own classes", e);
        }
    }

    /**
     * Takes text by the file names that errors should show. Gives for each of those its class files, by binary name.
     *
     * @param against more classes for the class path, by binary name
     */
    public Map<String, Map<String, byte[]>> compile(Map<String, String> sources, Map<String, byte[]> against)
            throws LoadException {
        Map<String, ByteBuffer> comparable = new HashMap<>();
        against.forEach((name, file) -> comparable.put(name, ByteBuffer.wrap(file)));
        Compiled same = last;
        if (same == null || !same.sources.equals(sources) || !same.against.equals(comparable)) {
            same = new Compiled(Map.copyOf(sources), comparable, inOldestJava(sources, against));
            last = same;
        }
        return new TreeMap<>(same.classes);
    }

    /** A newer release compiles the same source to other instructions, which would change what a game costs. */
    private Map<String, Map<String, byte[]>> inOldestJava(Map<String, String> sources, Map<String, byte[]> against)
            throws LoadException {
        if (against.values().stream().anyMatch(SourceCompiler::isNewerThan17)) {
            return runJavac(sources, against, NEWEST_RELEASE);
        }
        try {
            return runJavac(sources, against, 17);
        } catch (LoadException notJava17) {
            if (NEWEST_RELEASE == 17) {
                throw notJava17;
            }
            return runJavac(sources, against, NEWEST_RELEASE);
        }
    }

    static boolean isNewerThan17(byte[] classFile) {
        return classFile.length > 7 && classFile[7] > 61; // The low byte of the major version.
    }

    private Map<String, Map<String, byte[]>> runJavac(
            Map<String, String> sources, Map<String, byte[]> against, int release) throws LoadException {
        List<Source> units = sources.entrySet().stream()
                .map(source -> new Source(source.getKey(), source.getValue(), sources.size() == 1))
                .toList();
        var output = new MemoryFiles(files, against);
        var messages = new StringWriter();
        List<String> options = new ArrayList<>(List.of("--release", String.valueOf(release)));
        options.addAll(OPTIONS);
        JavaCompiler.CompilationTask task = javac.getTask(messages, output, null, options, null, units);
        task.setLocale(Locale.ROOT);
        boolean compiled;
        try {
            compiled = task.call();
        } catch (RuntimeException e) {
            throw LoadException.refused("The Java compiler gave up: " + e.getMessage());
        }
        if (!compiled) {
            String errors = messages.toString().replace("\r\n", "\n").strip();
            throw LoadException.refused(
                    errors.contains("java.lang.StackOverflowError\n")
                            ? "An expression in " + String.join(" or ", sources.keySet())
                                    + " is too deep for the Java compiler. Split it up."
                            : CompilerHints.addTo(errors, JDK));
        }
        return output.written();
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The jars or folders of the console and its parts, which all source is compiled against. */
    public static Set<Path> classPath() {
        Set<Path> path = new LinkedHashSet<>();
        for (String name : LANDMARKS) {
            try {
                Class<?> type = Class.forName(name, false, SourceCompiler.class.getClassLoader());
                path.add(Path.of(
                        type.getProtectionDomain().getCodeSource().getLocation().toURI()));
            } catch (ClassNotFoundException e) {
                // A test of the machine alone has no launcher, and its cartridges need none.
            } catch (URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }
        return path;
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;
        private final boolean alone;

        Source(String name, String text, boolean alone) {
            super(MemoryFiles.uri(name), Kind.SOURCE);
            this.name = name;
            this.text = text;
            this.alone = alone;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A file on its own may have any name, such as "Ball (1).java", as it may for {@code java Ball.java}. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE
                    && !simpleName.endsWith("-info")
                    && (alone || ("/" + Names.stem(name)).endsWith("/" + simpleName));
        }
    }
}
