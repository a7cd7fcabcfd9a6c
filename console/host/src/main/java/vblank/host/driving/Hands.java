package vblank.host.driving;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** What the player has done. While the run is elsewhere in time it falls behind that, and catches up when play resumes. */
final class Hands {
    /** The last word on each button, pointer and setting, as the run had them when it was last in step. */
    private final Map<Object, Event> last = new LinkedHashMap<>();

    private final List<Event> waiting = new ArrayList<>();
    private boolean ahead;

    /** Whether there is any catching up to do. */
    boolean areAhead() {
        return ahead;
    }

    /** The run has gone to another moment, or been replaced. */
    void runLeft() {
        ahead = true;
    }

    /** The run has been given this event. */
    void given(Event event) {
        last.put(subject(event), event);
    }

    void giveLater(Event event) {
        ahead = true;
        waiting.add(event);
    }

    /** For a new game, which gets only what is still held. */
    void startAfresh() {
        waiting.forEach(this::given);
        waiting.clear();
        last.values().removeIf(Event.Setting.class::isInstance);
    }

    /** The events that bring a run up to date, given its live input so far and its settings. */
    List<Event> catchUp(List<Stamped> had, Settings settings) {
        Map<Object, Event> known = new HashMap<>();
        had.forEach(stamped -> known.put(subject(stamped.event()), stamped.event()));
        List<Event> events = new ArrayList<>();
        known.forEach((subject, event) -> {
            if (event instanceof Event.Press press) {
                last.putIfAbsent(subject, new Event.Release(press.player(), press.control()));
            }
        });
        last.forEach((subject, event) -> {
            boolean needless = event.equals(known.get(subject))
                    || event instanceof Event.Type
                    || (event instanceof Event.Release && !known.containsKey(subject))
                    || (event instanceof Event.Setting setting
                            && setting.value().equals(settings.get(setting.key())));
            if (!needless) {
                events.add(event);
            }
        });
        events.addAll(waiting);
        waiting.forEach(this::given);
        waiting.clear();
        ahead = false;
        return events;
    }

    /** What an event speaks of. A later one on the same subject outdates it. */
    private static Object subject(Event event) {
        if (event instanceof Event.Release release) {
            return new Event.Press(release.player(), release.control());
        } else if (event instanceof Event.Setting setting) {
            return setting.key();
        }
        return event instanceof Event.Press ? event : List.of(event.getClass(), event.player());
    }
}
