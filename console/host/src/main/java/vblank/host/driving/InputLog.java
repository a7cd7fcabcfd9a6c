package vblank.host.driving;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;

/** All the input of a run that can be rewound: its script, and the live events up to the furthest that it has been. */
final class InputLog implements Probe {
    private final List<Stamped> script;
    private final List<Stamped> live;

    /** What the machine has been given to play, and how much of that has entered. */
    private List<Stamped> plan = List.of();

    private int entered;

    InputLog(List<Stamped> script, List<Stamped> live) {
        this.script = script;
        this.live = new ArrayList<>(live);
    }

    /** All the events in order, for a machine that has let in those of the refreshes before this one. */
    List<Stamped> plan(long nextRefresh) {
        plan = Stream.concat(script.stream(), live.stream())
                .sorted(Comparator.comparingLong(Stamped::refresh))
                .toList();
        entered = (int)
                plan.stream().filter(event -> event.refresh() < nextRefresh).count();
        return plan;
    }

    List<Stamped> liveBefore(long refresh) {
        return live.stream().filter(event -> event.refresh() < refresh).toList();
    }

    void forgetFrom(long refresh) {
        live.removeIf(event -> event.refresh() >= refresh);
    }

    /** A script's events enter before the live ones of the same refresh. */
    @Override
    public void eventEntered(Stamped event) {
        if (entered < plan.size() && plan.get(entered).equals(event)) {
            entered++;
        } else {
            live.add(event);
        }
    }
}
