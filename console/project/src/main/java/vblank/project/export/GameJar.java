package vblank.project.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vblank.cartridge.source.Cartridges;

/** A runnable jar of one game: the console's own jar, with one ROM in place of the built-in games. */
final class GameJar {
    private static final String SHELF = "vblank/roms/";

    /** The built-in games, the studio, the course, and the libraries that only they use. */
    private static final List<String> LEFT_OUT = List.of(
            SHELF,
            "vblank/project/",
            "vblank/studio/",
            "vblank/course/",
            "vblank/desktop/lessons/",
            "org/fife/ui/autocomplete/");

    private static final List<String> NETPLAY = List.of(
            "vblank/net/",
            "vblank/desktop/friends/",
            "io/netty/",
            "META-INF/native-image/io.netty/",
            "com/google/zxing/");

    /** A local time is stored as it stands, so the time zone leaves no mark. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private GameJar() {}

    static byte[] pack(Path console, byte[] rom, boolean controls, boolean netplay) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        Manifest manifest;
        try (JarFile jar = new JarFile(console.toFile())) {
            manifest = jar.getManifest();
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.isDirectory() && neededToPlay(entry.getName(), netplay)) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        files.put(entry.getName(), in.readAllBytes());
                    }
                }
            }
        }
        files.put(SHELF + Cartridges.PACKED + ".rom", rom);
        if (controls) {
            files.put(Export.CONTROLS_FILE, new byte[0]);
        }
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "vblank.cli.PackedGame");

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
            manifest.write(zip);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(entry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static boolean neededToPlay(String name, boolean netplay) {
        return !name.equals(JarFile.MANIFEST_NAME)
                && LEFT_OUT.stream().noneMatch(name::startsWith)
                && (netplay || NETPLAY.stream().noneMatch(name::startsWith))
                && !name.endsWith(".java");
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        return entry;
    }
}
