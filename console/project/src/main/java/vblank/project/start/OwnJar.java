package vblank.project.start;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;

/** The console's own jar, which goes into every new project and every game jar. */
public final class OwnJar {
    /** Names the jar when the command runs from loose classes, as it does in its own tests. */
    private static final String PROPERTY = "vblank.jar";

    private OwnJar() {}

    public static Path locate() throws IOException {
        String given = System.getProperty(PROPERTY, "");
        Path jar = given.isEmpty() ? location() : Path.of(given);
        if (Files.isRegularFile(jar)) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                if (zip.getEntry("vblank/api/Cartridge.class") != null) {
                    return jar;
                }
            }
        }
        throw new IOException("This command copies vblank.jar, but Vblank is running from " + jar
                + ". Run it from the jar that mvn package makes, or name that with -D" + PROPERTY + "=FILE.");
    }

    private static Path location() throws IOException {
        try {
            return Path.of(OwnJar.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException("Cannot tell where vblank.jar is: " + e.getMessage(), e);
        }
    }
}
