package vblank.cli;

import static vblank.api.Screen.HEIGHT;
import static vblank.api.Screen.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonStep;
import vblank.course.lessons.Route;
import vblank.host.analysis.Watches;
import vblank.host.capture.Lettering;
import vblank.host.driving.Rates;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** Sits at one step of a lesson, with the pad, the settings and the picture. */
final class Student implements AutoCloseable {
    /** Long enough for a key or a setting to reach the screen, also on a slow CPU. */
    private static final int SETTLING = 20;

    private static final Map<Route, Rom> LOADED = new HashMap<>();

    final ThreadedMachine machine;
    private final Watches watches;

    Student(LessonStep step) throws LoadException {
        if (!LOADED.containsKey(step.route())) {
            LOADED.put(step.route(), step.route().load());
        }
        machine = new ThreadedMachine(step.setup(LOADED.get(step.route())), Video.INLINE);
        watches = new Watches(machine);
        machine.attach(watches);
        machine.run(step.route().ready() + SETTLING);
    }

    static Student at(String lesson, String name) throws LoadException {
        return new Student(Lesson.all().stream()
                .filter(each -> each.id().equals(lesson))
                .flatMap(each -> each.steps().stream())
                .filter(step -> step.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    Student waits(int refreshes) {
        machine.run(refreshes);
        return this;
    }

    Student taps(Button button) {
        machine.send(new Event.Press(Control.of(button)));
        machine.send(new Event.Release(Control.of(button)));
        return waits(SETTLING);
    }

    Student sets(String key, String value) {
        machine.send(new Event.Setting(key, value));
        return waits(SETTLING);
    }

    /** The figures of the next seconds. */
    Rates measures(int seconds) {
        Counts before = machine.counts();
        machine.run((long) seconds * Beam.REFRESHES_PER_SECOND);
        return Rates.between(before, machine.counts());
    }

    /** The pixels of one colour on a line of the picture. */
    long count(int colour, int y) {
        return Arrays.stream(machine.colours(), y * WIDTH, (y + 1) * WIDTH)
                .filter(rgb -> rgb == Palette.rgb(colour))
                .count();
    }

    /** What the lab's Queues panel says of something. */
    String watch(String name) {
        return watches.statuses().getOrDefault(name, "");
    }

    /** Whether the picture has this text anywhere, in any one colour. */
    boolean reads(String text) {
        Lettering lettering = new Lettering();
        int[] ink = new int[WIDTH * HEIGHT];
        lettering.write(ink, text, 0, 0, 1);
        int width = lettering.width(text);
        for (int corner = 0; corner < WIDTH * (HEIGHT - 8); corner++) {
            if (corner % WIDTH + width <= WIDTH && matches(ink, corner, width)) {
                return true;
            }
        }
        return false;
    }

    private boolean matches(int[] ink, int corner, int width) {
        int[] picture = machine.colours();
        int first = 0;
        while (ink[first] == 0) {
            first++;
        }
        for (int y = 1; y < 7; y++) {
            for (int at = y * WIDTH; at < y * WIDTH + width; at++) {
                if ((picture[corner + at] == picture[corner + first]) != (ink[at] == 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The shapes in one colour from top to bottom, split wherever a line has none of it. */
    List<BitSet> shapes(int colour) {
        List<BitSet> shapes = new ArrayList<>();
        BitSet shape = new BitSet();
        int top = 0;
        for (int y = 0; y < HEIGHT; y++) {
            int before = shape.cardinality();
            for (int x = 0; x < WIDTH; x++) {
                shape.set((y - top) * WIDTH + x, machine.colours()[y * WIDTH + x] == Palette.rgb(colour));
            }
            if (shape.cardinality() == before) {
                if (before > 0) {
                    shapes.add(shape);
                }
                shape = new BitSet();
                top = y + 1;
            }
        }
        return shapes;
    }

    @Override
    public void close() {
        machine.close();
    }
}
