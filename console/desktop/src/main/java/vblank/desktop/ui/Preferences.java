package vblank.desktop.ui;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Consumer;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.FileTrouble;
import vblank.host.files.AtomicFile;

/**
 * What the window remembers, in {@code settings.properties}. Saving changes only the keys that were changed here, so it
 * keeps those of another window or a later release. A file that cannot be read is never written over.
 */
public final class Preferences {
    private static final String FORMAT = "1";

    private final Path file;
    private final Consumer<String> notice;
    private final Map<String, String> values = new TreeMap<>();
    private final Map<String, String> changed = new TreeMap<>();

    public Preferences(Path dataFolder, Consumer<String> notice) {
        this.file = dataFolder.resolve("settings.properties");
        this.notice = notice;
        try {
            values.putAll(read());
        } catch (IOException e) {
            notice.accept(e.getMessage() + " The defaults apply, and the file stays as it is.");
        }
    }

    public synchronized Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** A whole number, held within bounds; the fallback if there is none. */
    public int number(String key, int fallback, int least, int most) {
        return get(key).filter(text -> text.matches("-?[0-9]{1,9}"))
                .map(text -> Math.max(least, Math.min(most, Integer.parseInt(text))))
                .orElse(fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return get(key).map(text -> text.matches("(?i)true|on|yes")).orElse(fallback);
    }

    public synchronized void put(String key, Object value) {
        String text = value.toString();
        if (!text.equals(values.put(key, text))) {
            changed.put(key, text);
        }
    }

    public synchronized void save() {
        if (changed.isEmpty()) {
            return;
        }
        try {
            Map<String, String> merged = read();
            merged.putAll(changed);
            merged.put("format", FORMAT);
            StringBuilder text = new StringBuilder("# What the Vblank window remembers\n");
            merged.forEach((key, value) ->
                    text.append(escape(key).replaceAll("[ =:#!]", "\\\\$0") + "=" + escape(value) + "\n"));
            AtomicFile.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
            changed.clear();
        } catch (IOException e) {
            notice.accept("The window's settings were not saved. " + e.getMessage());
        }
    }

    private Map<String, String> read() throws IOException {
        Properties stored = new Properties();
        try {
            stored.load(new StringReader(TypedText.decode(Files.readAllBytes(file))));
        } catch (NoSuchFileException firstRun) {
            return new TreeMap<>();
        } catch (IOException e) {
            throw new IOException("Cannot read " + file + ": " + FileTrouble.reason(e) + ".", e);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + " has a backslash that is not doubled.", e);
        }
        Map<String, String> read = new TreeMap<>();
        stored.stringPropertyNames()
                .forEach(key -> read.put(
                        key.toLowerCase(Locale.ROOT), stored.getProperty(key).strip()));
        if (!read.getOrDefault("format", FORMAT).equals(FORMAT)) {
            throw new IOException(file + " has format " + read.get("format") + ", from a newer Vblank.");
        }
        return read;
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }
}
