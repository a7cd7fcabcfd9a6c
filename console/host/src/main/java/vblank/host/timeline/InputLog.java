package vblank.host.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import vblank.cartridge.rom.Rom;
import vblank.machine.Setup;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** All the input of a run, by refresh: its script, and the live events that have been added to that. */
final class InputLog {
    private static final int SAVE_BYTES_PER_LINE = 32;

    private final NavigableMap<Long, List<Stamped>> scripted = new TreeMap<>();
    private final NavigableMap<Long, List<Stamped>> live = new TreeMap<>();

    /** The changes of setting among both, in order. They are few, and asked for at every tick. */
    private List<Stamped> changes = List.of();

    InputLog(List<Stamped> script, List<Stamped> liveEvents) {
        script.forEach(event -> put(scripted, event));
        liveEvents.forEach(event -> put(live, event));
        findChanges();
    }

    void add(Stamped event) {
        put(live, event);
        if (event.event() instanceof Event.Setting) {
            findChanges();
        }
    }

    /** Forgets live events only, and gives the refresh of the first of them, if there are any. */
    Optional<Long> forgetFrom(long refresh) {
        Optional<Long> first = Optional.ofNullable(live.ceilingKey(refresh));
        live.tailMap(refresh).clear();
        findChanges();
        return first;
    }

    /** In the order in which they enter: in one refresh, the script's come first. */
    List<Stamped> between(long from, long until) {
        return Stream.of(scripted, live)
                .flatMap(events -> events.subMap(from, until).values().stream())
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Stamped::refresh))
                .toList();
    }

    List<Stamped> liveBefore(long refresh) {
        return live.headMap(refresh).values().stream().flatMap(List::stream).toList();
    }

    /** The settings once this refresh's events are in. */
    Settings settingsAt(long refresh, Settings atPowerOn) {
        Settings settings = atPowerOn;
        for (Stamped change : changes) {
            if (change.refresh() <= refresh && change.event() instanceof Event.Setting setting) {
                settings = settings.with(setting.key(), setting.value());
            }
        }
        return settings;
    }

    /** An input script that states all that decides a run of this length, with the events before a refresh. */
    String script(Setup setup, long refreshes, long until) {
        List<Stamped> events = between(0, until);
        int format =
                events.stream().mapToInt(each -> each.event().format()).max().orElse(1);
        StringBuilder text = new StringBuilder("format " + format + "\n");
        if (setup.program() instanceof Rom rom) {
            text.append("cartridge " + rom.manifest().id() + "\n");
        }
        text.append("seed " + setup.seed() + "\n");
        for (String key : setup.settings().keysInForce()) {
            text.append(key + " " + setup.settings().get(key) + "\n");
        }
        byte[] saveRam = setup.saveRam();
        // One byte even of empty save RAM, so that a replay never falls back on the player's own.
        int used = saveRam.length;
        while (used > 1 && saveRam[used - 1] == 0) {
            used--;
        }
        for (int at = 0; at < used; at += SAVE_BYTES_PER_LINE) {
            int end = Math.min(used, at + SAVE_BYTES_PER_LINE);
            text.append("save " + HexFormat.of().formatHex(saveRam, at, end) + "\n");
        }
        text.append("refreshes " + refreshes + "\n\n");
        events.forEach(event -> text.append(event).append('\n'));
        return text.toString();
    }

    private static void put(NavigableMap<Long, List<Stamped>> events, Stamped event) {
        events.computeIfAbsent(event.refresh(), refresh -> new ArrayList<>()).add(event);
    }

    private void findChanges() {
        changes = between(0, Long.MAX_VALUE).stream()
                .filter(each -> each.event() instanceof Event.Setting)
                .toList();
    }
}
