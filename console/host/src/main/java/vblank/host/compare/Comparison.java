package vblank.host.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import vblank.cartridge.rom.Rom;
import vblank.machine.Setup;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/**
 * What to compare.
 *
 * @param start what every machine starts from, but for its own settings
 * @param machines each machine's own settings. They also win over the script's changes to the same settings
 */
public record Comparison(Rom rom, Setup start, List<Map<String, String>> machines) {
    public static final int FEWEST = 2;
    public static final int MOST = 4;
    public static final List<Map<String, String>> USUAL =
            List.of(Map.of("mode", "single"), Map.of("mode", "copy"), Map.of("mode", "flip"));

    /** Names each machine by the settings in which they differ, such as "flip, vsync off". */
    public static List<String> labels(List<Settings> machines) {
        List<String> differing = Settings.KEYS.stream()
                .filter(key ->
                        machines.stream().map(one -> one.get(key)).distinct().count() > 1)
                .toList();
        List<String> keys = differing.isEmpty() ? List.of("mode") : differing;
        return machines.stream()
                .map(one -> keys.stream().map(key -> phrase(key, one.get(key))).collect(Collectors.joining(", ")))
                .toList();
    }

    /** One setting in words. */
    public static String phrase(String key, String value) {
        return switch (key) {
            case "mode" -> value;
            case "loop" -> value + " loop";
            case "cpu" -> value.replace("MHz", " MHz");
            default -> key.replace('-', ' ') + " " + value;
        };
    }

    /** The settings of one machine at power-on. */
    Settings settings(int machine) {
        return start.settings().with(machines.get(machine));
    }

    Setup setup(int machine) {
        Map<String, String> own = machines.get(machine);
        return start.with(rom)
                .settings(settings(machine))
                .script(start.script().stream()
                        .filter(line ->
                                !(line.event() instanceof Event.Setting change && own.containsKey(change.key())))
                        .toList());
    }

    Comparison changing(int machine, Event.Setting change) {
        Map<String, String> own = new LinkedHashMap<>(machines.get(machine));
        own.put(change.key(), change.value());
        List<Map<String, String>> changed = new ArrayList<>(machines);
        changed.set(machine, own);
        return with(changed);
    }

    /** With one more machine: triple buffering if none has it, and otherwise flipping without vsync. */
    Comparison adding() {
        boolean hasTriple =
                machines.stream().anyMatch(own -> start.settings().with(own).mode() == Mode.TRIPLE);
        List<Map<String, String>> more = new ArrayList<>(machines);
        more.add(hasTriple ? Map.of("mode", "flip", "vsync", "off") : Map.of("mode", "triple"));
        return with(more);
    }

    Comparison removing(int machine) {
        List<Map<String, String>> fewer = new ArrayList<>(machines);
        fewer.remove(machine);
        return with(fewer);
    }

    private Comparison with(List<Map<String, String>> others) {
        return new Comparison(rom, start, List.copyOf(others));
    }
}
