package vblank.machine.input;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import vblank.api.Console;
import vblank.machine.model.Event;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/**
 * Carries events to the CPU. They enter only at the start of a refresh and take its number, so a live event and its line
 * in a recording do exactly the same.
 */
public final class InputQueue {
    /** Filled by any thread, emptied by the CPU thread. All the rest is the CPU thread's own. */
    private final transient Queue<Event> live = new ConcurrentLinkedQueue<>();

    private final transient Queue<Stamped> script;
    private final Queue<Stamped> forUpdates = new ArrayDeque<>();
    private final Queue<Event.Setting> forLoop = new ArrayDeque<>();
    private final Pad[] pads = Stream.generate(Pad::new).limit(Console.PLAYERS).toArray(Pad[]::new);
    private final Probe probe;
    private long nextRefresh;
    private boolean faulted;

    public InputQueue(List<Stamped> script, Probe probe) {
        this.script = new ArrayDeque<>(script);
        this.probe = probe;
    }

    public void send(Event event) {
        live.add(event);
    }

    /** The refresh whose events are the next to enter. */
    public long nextRefresh() {
        return nextRefresh;
    }

    /** Forgets all that has not entered, and takes the events of another script from the next refresh on. */
    public void replaceScript(List<Stamped> events) {
        live.clear();
        script.clear();
        events.stream().filter(event -> event.refresh() >= nextRefresh).forEach(script::add);
    }

    /** Players count from 1. */
    public Pad pad(int player) {
        return pads[player - 1];
    }

    /** Lets in the events of the refresh that is starting. */
    public void admit(long refresh) {
        nextRefresh = refresh + 1;
        while (!script.isEmpty() && script.element().refresh() <= refresh) {
            enter(script.remove());
        }
        for (Event event = live.poll(); event != null; event = live.poll()) {
            enter(new Stamped(refresh, event));
        }
    }

    /** Lets nothing more in, because the cartridge has faulted. */
    public void shut() {
        faulted = true;
    }

    private void enter(Stamped stamped) {
        if (faulted) {
            return;
        }
        if (stamped.event() instanceof Event.Setting setting) {
            forLoop.add(setting);
        } else {
            forUpdates.add(stamped);
        }
        probe.eventEntered(stamped);
    }

    /** Sets the pads for an update that was due in this refresh, and stands for these seconds. */
    public void deliver(long refresh, double seconds) {
        for (Pad pad : pads) {
            pad.beginUpdate();
        }
        while (!forUpdates.isEmpty() && forUpdates.element().refresh() <= refresh) {
            Stamped stamped = forUpdates.remove();
            pad(stamped.event().player()).apply(stamped.event());
            probe.inputDelivered(stamped);
        }
        for (Pad pad : pads) {
            pad.repeat(seconds);
        }
    }

    /** The settings after all the changes that have entered. */
    public Settings applySettings(Settings settings) {
        Settings changed = settings;
        for (Event.Setting setting = forLoop.poll(); setting != null; setting = forLoop.poll()) {
            changed = changed.with(setting.key(), setting.value());
        }
        return changed;
    }
}
