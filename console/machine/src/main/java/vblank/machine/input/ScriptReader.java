package vblank.machine.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import vblank.api.Memory;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.model.Words;

/** Parses input scripts as people type and save them. */
final class ScriptReader {
    /** About five hundred years, and far from overflowing a count of dots. */
    static final long LAST_REFRESH = 1_000_000_000_000L;

    private static final Pattern SPACE = Pattern.compile("[\\s\\h\\uFEFF\\u200B\\x1A]+");
    private static final Pattern TYPING = Pattern.compile("(?i)[^ /]+ (p[0-9]-)?type ");
    private static final String EXAMPLE = "an event looks like '30 press right'";

    private Optional<String> cartridge = Optional.empty();
    private Origin origin = Origin.NONE;
    private OptionalLong seed = OptionalLong.empty();
    private OptionalLong refreshes = OptionalLong.empty();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Set<String> stated = new HashSet<>();
    private final StringBuilder save = new StringBuilder();
    private final List<Stamped> events = new ArrayList<>();

    private ScriptReader() {}

    static Script parse(String text, String name) {
        ScriptReader reader = new ScriptReader();
        int number = 0;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            number++;
            int comment = line.indexOf('#');
            String words = tidy(comment < 0 ? line : line.substring(0, comment));
            // In typed text, such as an address, two slashes are text.
            if (!TYPING.matcher(words).lookingAt() && words.contains("//")) {
                words = words.substring(0, words.indexOf("//")).strip();
            }
            if (comment >= 0) {
                reader.origin =
                        reader.origin.with(tidy(line.substring(comment + 1)).toLowerCase(Locale.ROOT));
            }
            try {
                if (!words.isEmpty()) {
                    reader.line(List.of(words.split(" ", -1)));
                }
            } catch (IllegalArgumentException e) {
                boolean cut = reader.origin.isCut() && number == text.lines().count();
                throw new IllegalArgumentException(
                        name + ":" + number + ": " + e.getMessage()
                                + (cut ? ". This recording's end is missing; delete this line to play the rest" : ""),
                        e);
            }
        }
        return reader.script();
    }

    private static String tidy(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }

    private Script script() {
        events.sort(Comparator.comparingLong(Stamped::refresh));
        Optional<String> saveHex = stated.contains("save") ? Optional.of(save.toString()) : Optional.empty();
        return new Script(cartridge, seed, settings, saveHex, refreshes, List.copyOf(events), origin);
    }

    private void line(List<String> words) {
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (Character.isLetter(first.charAt(0))) {
            header(Words.clean(first), String.join(" ", rest));
            return;
        }
        long refresh = Words.number("the refresh", first, 0, LAST_REFRESH);
        if (rest.isEmpty()) {
            throw new IllegalArgumentException("nothing follows the refresh; " + EXAMPLE);
        }
        for (Event event : events(Words.clean(rest.get(0)), rest.subList(1, rest.size()))) {
            events.add(new Stamped(refresh, event));
        }
    }

    private static List<Event> events(String verb, List<String> arguments) {
        if (verb.matches("p[0-9]-(mouse|type)")) {
            return List.of(events(verb.substring(3), arguments).get(0).by(verb.charAt(1) - '0'));
        }
        return switch (verb) {
            case "press", "release", "tap" -> buttonEvents(verb, arguments);
            case "type" -> {
                if (arguments.isEmpty()) {
                    throw new IllegalArgumentException("type takes text, such as 'type Hello'");
                }
                yield List.of(Event.Type.parse(String.join(" ", arguments)));
            }
            case "mouse" -> {
                if (arguments.size() != 2) {
                    throw new IllegalArgumentException("mouse takes x and y, such as 'mouse 80 60'");
                }
                yield List.of(new Event.Mouse((int) Words.number("the mouse's x", arguments.get(0), 0, 159), (int)
                        Words.number("the mouse's y", arguments.get(1), 0, 119)));
            }
            default -> {
                if (!Settings.KEYS.contains(verb)) {
                    throw new IllegalArgumentException(Words.quote(verb)
                            + " is not an event; use press, release, tap, mouse, type, " + Words.either(Settings.KEYS));
                }
                yield List.of(new Event.Setting(verb, String.join(" ", arguments)));
            }
        };
    }

    private static List<Event> buttonEvents(String verb, List<String> arguments) {
        if (arguments.size() != 1) {
            throw new IllegalArgumentException(verb + " takes one button, such as '" + verb + " right'");
        }
        String word = Words.clean(arguments.get(0));
        boolean numbered = word.matches("p[0-9]-.*");
        int player = numbered ? word.charAt(1) - '0' : 1;
        Control control = Words.choice(Control.class, "a button", numbered ? word.substring(3) : arguments.get(0));
        Event press = new Event.Press(player, control);
        Event release = new Event.Release(player, control);
        return verb.equals("tap") ? List.of(press, release) : List.of(verb.equals("press") ? press : release);
    }

    private void header(String key, String value) {
        if (!stated.add(key) && !key.equals("save")) {
            throw new IllegalArgumentException(
                    key + " is stated twice; to change a setting during the run, start its line with the refresh");
        }
        switch (key) {
            case "format" -> {
                long format = Words.number("format", value, 1, Integer.MAX_VALUE);
                if (format > Script.FORMAT) {
                    throw new IllegalArgumentException("this recording has format " + format
                            + ", and this Vblank reads up to format " + Script.FORMAT + "; use a newer Vblank");
                }
            }
            case "cartridge" -> {
                cartridge = Optional.of(value);
                // In release 1.0 the window wrote both this line and a hash, and TestConsole often neither.
                origin = origin.expectingHash();
            }
            case "seed" -> seed = OptionalLong.of(Words.number("seed", value, Long.MIN_VALUE, Long.MAX_VALUE));
            case "refreshes" -> refreshes = OptionalLong.of(Words.number("refreshes", value, 0, LAST_REFRESH));
            case "save" -> {
                String hex = value.replace(" ", "");
                save.append(hex);
                if (hex.length() % 2 != 0 || save.length() > 2 * Memory.SAVE_SIZE || !hex.matches("\\p{XDigit}*")) {
                    throw new IllegalArgumentException("save takes pairs of hex digits, 4,096 pairs at most");
                }
            }
            default -> {
                if (!Settings.KEYS.contains(key)) {
                    throw new IllegalArgumentException(
                            "this line starts with " + Words.quote(key) + " instead of a refresh number; " + EXAMPLE);
                }
                settings.put(key, Settings.DEFAULT.with(key, value).get(key));
            }
        }
    }
}
