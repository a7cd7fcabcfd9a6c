package vblank.project.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Options;
import vblank.machine.input.Script;
import vblank.project.start.OwnJar;

/** Makes a page by running vblank-web.jar. TeaVM is large, so it has a jar and a JVM of its own. */
final class WebToolchain {
    private static final String JAR = "vblank-web.jar";

    /** Names the jar when the command runs from loose classes, as it does in its own tests. */
    private static final String PROPERTY = "vblank.web";

    private WebToolchain() {}

    /** The page. Progress and notes go to {@code log}. */
    static byte[] page(Rom rom, boolean controls, Options options, Consumer<String> log)
            throws IOException, LoadException {
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + locate();
        Path romFile = Files.createTempFile("vblank", ".rom");
        Path page = Files.createTempFile("vblank", ".html");
        Path script = Files.createTempFile("vblank", ".txt");
        Stream.of(romFile, page, script).forEach(file -> file.toFile().deleteOnExit());
        try {
            Files.writeString(script, asScript(options));
            Files.write(romFile, rom.toBytes());
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:+UseParallelGC",
                    "-XX:TieredStopAtLevel=1",
                    "-Xss16m",
                    "-Djava.awt.headless=true",
                    "-cp",
                    classPath,
                    "vblank.export.WebExport",
                    "--options",
                    script.toString(),
                    romFile.toString(),
                    page.toString()));
            if (controls) {
                command.add(command.size() - 2, "--controls");
            }
            run(command, log);
            return Files.readAllBytes(page);
        } finally {
            Files.deleteIfExists(romFile);
            Files.deleteIfExists(page);
            Files.deleteIfExists(script);
        }
    }

    /** The options as one input script, which is how a page takes them. */
    static String asScript(Options options) {
        Script input = options.script();
        Map<String, String> settings = new LinkedHashMap<>(input.settings());
        settings.putAll(options.settings());
        StringBuilder text = new StringBuilder();
        settings.forEach((key, value) -> text.append(key + " " + value + "\n"));
        (options.seed().isPresent() ? options.seed() : input.seed())
                .ifPresent(seed -> text.append("seed " + seed + "\n"));
        input.saveHex().ifPresent(hex -> text.append(hex.replaceAll(".{1,64}|^$", "save $0\n")));
        input.events().forEach(event -> text.append(event).append('\n'));
        return text.toString();
    }

    private static void run(List<String> command, Consumer<String> log) throws IOException, LoadException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        // A host may quit while its page is being made in the background.
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            lines.lines().forEach(log);
            if (process.onExit().join().exitValue() != 0) {
                throw LoadException.refused("No page was made.");
            }
        } finally {
            process.destroy();
        }
    }

    /** The zip that itch.io takes: the page, as index.html. */
    static byte[] zip(byte[] page) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            ZipEntry entry = new ZipEntry("index.html");
            entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
            zip.putNextEntry(entry);
            zip.write(page);
        }
        return bytes.toByteArray();
    }

    /** Beside vblank.jar in a release, and in its own module in a checkout. */
    static String locate() throws IOException {
        String given = System.getProperty(PROPERTY, "");
        if (!given.isEmpty()) {
            return given;
        }
        Path console = OwnJar.locate();
        return Stream.of(JAR, "../../web-export/target/" + JAR)
                .map(name -> console.resolveSibling(name).normalize())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IOException("--web needs " + JAR + ", which is not beside " + console
                        + ". Use the vblank command of the release zip, or in a checkout run mvn package -DskipTests."))
                .toString();
    }
}
