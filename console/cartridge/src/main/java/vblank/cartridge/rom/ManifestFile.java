package vblank.cartridge.rom;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.machine.model.Settings;

/** {@code cartridge.properties} as people type it. {@link Properties} alone would lose line numbers and repeats. */
public final class ManifestFile {
    public static final String NAME = "cartridge.properties";
    public static final ManifestFile EMPTY = new ManifestFile(NAME, Map.of());

    static final int FORMAT = 3;
    private static final int MAX_VALUE = 1000;
    private static final List<String> REQUIRED = List.of("format", "title", "main");
    private static final List<String> PROSE = List.of("title", "description", "controls");
    private static final List<String> CREDITS = List.of("author", "version", "copyright", "license", "licence", "url");
    private static final List<String> SETTINGS = List.of("cpu", "mode", "vsync", "loop", "tick-rate");
    private static final List<String> KEYS = Stream.of(
                    REQUIRED, PROSE, List.of("id", "players", "palette"), SETTINGS, CREDITS)
            .flatMap(List::stream)
            .distinct()
            .toList();

    private static final Pattern BACKSLASH = Pattern.compile("\\\\([tnrfu\\\\=:#!\"'\n])?");

    private record Line(String place, String key, String value) {
        LoadException mistake(String what) {
            return LoadException.refused(place + ": " + what);
        }
    }

    private final String file;
    private final Map<String, Line> lines;

    private ManifestFile(String file, Map<String, Line> lines) {
        this.file = file;
        this.lines = lines;
    }

    /** Reads and checks what is there. The file's name is for messages. */
    public static ManifestFile parse(byte[] bytes, String file) throws LoadException {
        Limits.checkSize(file, bytes.length, Limits.MAX_TEXT_BYTES);
        List<Line> all = split(TypedText.decode(bytes), file);
        // The format goes first, because a newer one may well have keys that look misspelt from here.
        for (Line line : all) {
            if (line.key().equals("format")) {
                checkFormat(line);
            }
        }
        Map<String, Line> lines = new LinkedHashMap<>();
        for (Line line : all) {
            check(line);
            Line earlier = line.value().isEmpty() ? null : lines.put(line.key(), line);
            if (earlier != null && !earlier.value().equals(line.value())) {
                throw line.mistake(line.key() + " is already " + TypedText.quote(earlier.value()) + ". Keep one line.");
            }
        }
        return new ManifestFile(file, lines);
    }

    /** The same text for the same manifest, however it was first typed.  */
    static String write(Manifest manifest) {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("format", String.valueOf(FORMAT));
        values.put("id", manifest.idIsChosen() ? manifest.id() : "");
        values.put("title", manifest.title());
        values.put("main", manifest.main());
        values.put("description", manifest.description());
        values.put("controls", manifest.controls());
        values.put("players", manifest.players() > 1 ? String.valueOf(manifest.players()) : "");
        values.put("palette", manifest.palette());
        values.putAll(manifest.settings());
        values.putAll(manifest.credits());
        values.values().removeIf(String::isEmpty);
        var text = new StringBuilder();
        values.forEach((key, value) -> text.append(key)
                .append('=')
                .append(value.replace("\\", "\\\\").replace("\n", "\\n").replaceFirst("^\"", "\\\\\""))
                .append('\n'));
        return text.toString();
    }

    public Optional<String> main() {
        return value("main")
                .map(main -> main.replaceFirst("\\.(java|class)$", "").replace('/', '.'));
    }

    private int format() {
        return value("format").map(Integer::parseInt).orElse(FORMAT);
    }

    /** The asset that holds the palette, or empty. */
    public String palette() {
        return value("palette").orElse("");
    }

    /** The manifest of a ROM, which must say everything itself. */
    Manifest complete(Cover cover) throws LoadException {
        for (String key : REQUIRED) {
            if (!lines.containsKey(key)) {
                throw LoadException.refused(file + " has no " + key + "= line. Make the ROM with vblank build.");
            }
        }
        // Before format 3, a ROM also had a line for an id that was only inferred.
        Map<String, Line> meant = new LinkedHashMap<>(lines);
        String main = main().orElseThrow();
        if (format() < 3
                && value("id").filter(idFrom(words(main))::equalsIgnoreCase).isPresent()) {
            meant.remove("id");
        }
        return new ManifestFile(file, meant).inferred(main, cover);
    }

    /** The manifest of source, where an id and a title can come from the name of the main class. */
    public Manifest inferred(String main, Cover cover) {
        String words = words(main);
        return new Manifest(
                value("id").map(id -> id.toLowerCase(Locale.ROOT)).orElse(idFrom(words)),
                value("id").isPresent(),
                value("title").orElse(words.isEmpty() ? main : words),
                main,
                value("description").orElse(""),
                value("controls").orElse(""),
                value("players").map(Integer::parseInt).orElse(1),
                palette(),
                values(SETTINGS),
                values(CREDITS),
                cover);
    }

    private Optional<String> value(String key) {
        return Optional.ofNullable(lines.get(key)).map(Line::value);
    }

    private Map<String, String> values(List<String> keys) {
        Map<String, String> values = new LinkedHashMap<>();
        keys.forEach(key -> value(key).ifPresent(value -> values.put(key, value)));
        return values;
    }

    private static String words(String main) {
        return main.substring(Math.max(main.lastIndexOf('.'), main.lastIndexOf('$')) + 1)
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_+", " ")
                .strip();
    }

    private static String idFrom(String words) {
        String plain = Normalizer.normalize(words.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replace(' ', '-');
        if (isId(plain)) {
            return plain;
        }
        // Names in other scripts must not all share one save.
        String kept = plain.replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return (kept.isEmpty() ? "game" : kept.substring(0, Math.min(kept.length(), 48))) + "-"
                + Integer.toHexString(words.hashCode());
    }

    private static boolean isId(String id) {
        return id.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");
    }

    private static List<Line> split(String text, String file) throws LoadException {
        List<String> typed = text.lines().map(TypedText::strip).toList();
        List<Line> lines = new ArrayList<>();
        int next = 0;
        while (next < typed.size()) {
            String last = typed.get(next++);
            if (last.isEmpty() || "#!;".indexOf(last.charAt(0)) >= 0 || last.startsWith("//")) {
                continue;
            }
            String place = file + ":" + next;
            var whole = new StringBuilder(last);
            while (continues(last)) {
                if (next == typed.size() || !mayContinue(typed.get(next))) {
                    whole.append('\\'); // The backslash was meant as itself.
                    break;
                }
                last = typed.get(next++);
                whole.append('\n').append(last);
            }
            lines.add(line(whole.toString(), place));
        }
        return lines;
    }

    private static boolean continues(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') {
            end--;
        }
        return (line.length() - end) % 2 == 1;
    }

    private static boolean mayContinue(String line) {
        String[] parts = line.split("[=:]", 2);
        return !line.isEmpty() && !(parts.length == 2 && KEYS.contains(key(parts[0])));
    }

    private static String key(String typed) {
        return TypedText.strip(typed).toLowerCase(Locale.ROOT).replaceAll("^tick[ _]?rate$", "tick-rate");
    }

    private static Line line(String text, String place) throws LoadException {
        String[] parts = text.split("[=:]", 2);
        if (parts.length < 2 || text.length() > 8 * MAX_VALUE) {
            throw LoadException.refused(
                    place + ": " + TypedText.quote(text) + " is not a key and a value, such as title=My Game.");
        }
        String key = key(parts[0]);
        String value = TypedText.strip(
                PROSE.contains(key) || CREDITS.contains(key) ? parts[1] : parts[1].replaceFirst("\\h#.*", ""));
        if (key.equals("palette")) {
            value = value.replace('\\', '/'); // A path as Windows writes it, not an escape.
        }
        // Properties would drop a backslash that starts no escape.
        value = BACKSLASH.matcher(value).replaceAll(match -> match.group(1) == null ? "$0$0" : "$0");
        var unescaped = new Properties();
        try {
            unescaped.load(new StringReader("value=" + value.replaceFirst("^\"([^\"]*)\"$", "$1")));
        } catch (IOException | IllegalArgumentException e) {
            throw LoadException.refused(place + ": a backslash starts an escape here. Write two to get one.");
        }
        String printable = unescaped.getProperty("value", "").replaceAll("[\\p{Cc}\\p{Cs}&&[^\n]]", " ");
        return new Line(place, key, Normalizer.normalize(TypedText.strip(printable), Normalizer.Form.NFC));
    }

    private static void checkFormat(Line line) throws LoadException {
        if (!line.value().matches("0*[1-9]\\d*")) {
            throw line.mistake(
                    "the format cannot be " + TypedText.quote(line.value()) + ". Write format=" + FORMAT + ".");
        }
        if (new BigInteger(line.value()).compareTo(BigInteger.valueOf(FORMAT)) > 0) {
            throw line.mistake("this cartridge is in format " + line.value() + ", and this Vblank reads up to format "
                    + FORMAT + ". Get a newer Vblank.");
        }
    }

    private static void check(Line line) throws LoadException {
        if (!KEYS.contains(line.key())) {
            throw line.mistake("there is no key " + TypedText.quote(line.key()) + "."
                    + Names.didYouMean(line.key(), KEYS) + " The keys are " + String.join(", ", KEYS) + ".");
        }
        if (line.value().length() > MAX_VALUE) {
            throw line.mistake(line.key() + " is longer than " + MAX_VALUE + " characters. Shorten it.");
        }
        if (line.value().isEmpty()) {
            return;
        }
        if (line.key().equals("id") && !isId(line.value())) {
            throw line.mistake(
                    "the id names the save file, so it takes up to 64 letters, digits, dots and hyphens. Try id="
                            + idFrom(line.value()) + ".");
        }
        if (line.key().equals("players") && !line.value().matches("[1-4]")) {
            throw line.mistake("players must be 1, 2, 3 or 4, not " + TypedText.quote(line.value()) + ".");
        }
        if (SETTINGS.contains(line.key())) {
            try {
                var unused = Settings.DEFAULT.with(line.key(), line.value());
            } catch (IllegalArgumentException e) {
                throw line.mistake(String.valueOf(e.getMessage()));
            }
        }
    }
}
