package vblank.host.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** The folder for saves and settings: {@code VBLANK_HOME} if that is set, and otherwise the system's usual place. */
public final class DataFolder {
    private DataFolder() {}

    /** This user's data folder. It may not exist yet; {@link AtomicFile} makes it on the first write. */
    public static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ""));
    }

    static Path locate(Map<String, String> environment, String system, String userHome) {
        String chosen = environment.getOrDefault("VBLANK_HOME", "");
        if (!chosen.isBlank()) return Path.of(chosen).toAbsolutePath();

        String name = system.toLowerCase(Locale.ROOT);
        if (name.startsWith("windows")) {
            String roaming = environment.getOrDefault("APPDATA", "");
            return roaming.isBlank() ? Path.of(userHome, "AppData", "Roaming", "Vblank") : Path.of(roaming, "Vblank");
        }
        // Java takes user.home from the account database, which misses a changed HOME and gives "?" in some containers.
        String home = environment.getOrDefault("HOME", "");
        if (home.isBlank()) home = userHome;
        if (name.startsWith("mac")) return Path.of(home, "Library", "Application Support", "Vblank");

        // The XDG specification says to ignore a relative path.
        String xdg = environment.getOrDefault("XDG_DATA_HOME", "");
        return xdg.startsWith("/") ? Path.of(xdg, "vblank") : Path.of(home, ".local", "share", "vblank");
    }
}
