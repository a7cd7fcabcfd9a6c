package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import vblank.host.Version;

/** The release zip, unpacked outside the checkout, and its command. */
final class UnpackedRelease {
    private final Path folder;
    private final Path home;

    record Finished(int status, String said) {
        String succeeded() {
            assertEquals(0, status, said);
            return said;
        }
    }

    UnpackedRelease(Path folder) throws IOException {
        this.folder = folder;
        home = folder.resolve("vblank-" + Version.current());
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(Path.of(System.getProperty("vblank.zip"))))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                if (!entry.isDirectory()) {
                    Files.createDirectories(folder.resolve(entry.getName()).getParent());
                    Files.copy(zip, folder.resolve(entry.getName()));
                }
            }
        }
    }

    static String resource(String name) throws IOException {
        try (InputStream in = UnpackedRelease.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    Path file(String name) {
        return home.resolve(name);
    }

    Finished vblank(Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                file("vblank.jar").toString()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Finished(process.onExit().join().exitValue(), said);
    }

    /** The report of {@code vblank run}. */
    Map<String, Object> report(Object cartridge, String script) throws IOException {
        Path report = folder.resolve("report.json");
        Files.deleteIfExists(report);
        Finished run = vblank(
                "run",
                cartridge,
                "--input",
                Files.writeString(folder.resolve("input.txt"), script),
                "--report",
                report);
        assertTrue(Files.exists(report), run.said());
        return JSON.std.mapFrom(report.toFile());
    }
}
