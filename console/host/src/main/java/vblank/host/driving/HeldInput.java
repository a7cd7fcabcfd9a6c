package vblank.host.driving;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/** What the player's hands are doing now, which after a rewind is not what the machine last heard. */
final class HeldInput {
    private final Set<Event.Press> down = new LinkedHashSet<>();
    private Event.@Nullable Mouse pointer;

    void note(Event event) {
        if (event instanceof Event.Press press) {
            down.add(press);
        } else if (event instanceof Event.Release release) {
            down.remove(new Event.Press(release.player(), release.control()));
        } else if (event instanceof Event.Mouse mouse) {
            pointer = mouse;
        }
    }

    /** The events that bring a machine which has had this live input up to date. */
    List<Event> catchUp(List<Stamped> had) {
        HeldInput machine = new HeldInput();
        had.forEach(stamped -> machine.note(stamped.event()));
        List<Event> events = new ArrayList<>();
        machine.down.stream()
                .filter(press -> !down.contains(press))
                .forEach(press -> events.add(new Event.Release(press.player(), press.control())));
        down.stream().filter(press -> !machine.down.contains(press)).forEach(events::add);
        if (pointer != null && !pointer.equals(machine.pointer)) {
            events.add(pointer);
        }
        return events;
    }
}
