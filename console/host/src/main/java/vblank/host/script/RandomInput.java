package vblank.host.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import vblank.api.Screen;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/** Makes up the input of a player who has no idea what the buttons do. */
public final class RandomInput {
    private RandomInput() {}

    /** The same events for the same seed, in order of their stamps. */
    public static List<Stamped> events(long seed, long refreshes) {
        Random random = new Random(seed);
        Control[] controls = Control.values();
        List<Stamped> events = new ArrayList<>();
        int down = 0;
        for (long refresh = 10; refresh < refreshes; refresh += 1 + random.nextInt(6)) {
            Control control = controls[random.nextInt(controls.length)];
            down ^= control.bit();
            events.add(new Stamped(
                    refresh, (down & control.bit()) != 0 ? new Event.Press(control) : new Event.Release(control)));
            if (random.nextBoolean()) {
                events.add(new Stamped(
                        refresh, new Event.Mouse(random.nextInt(Screen.WIDTH), random.nextInt(Screen.HEIGHT))));
            }
        }
        return events;
    }
}
