package vblank.host.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import vblank.api.Button;
import vblank.api.Screen;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/** Makes up the input of a player who has no idea what the buttons do. */
public final class RandomInput {
    /** What a player may type into a name: also nothing but blanks, too much, and letters that no font has. */
    private static final List<String> WORDS = List.of(
            "a",
            "Bo",
            "7",
            " ",
            "\b",
            "\b\b\b\b\b\b",
            "\n",
            "\n",
            "Zo\u00eb",
            "-1.5,%",
            "\u732b\ud83d\ude00",
            "Wolfeschlegelsteinhausen Jr");

    private RandomInput() {}

    /** A word about every half second. Enter also presses Start, as it does on a keyboard. */
    public static List<Stamped> typing(long seed, long refreshes) {
        Random random = new Random(seed);
        List<Stamped> events = new ArrayList<>();
        for (long refresh = 10; refresh < refreshes; refresh += 1 + random.nextInt(60)) {
            String word = WORDS.get(random.nextInt(WORDS.size()));
            events.add(new Stamped(refresh, new Event.Type(word)));
            if (word.equals("\n")) {
                events.add(new Stamped(refresh, new Event.Press(Control.START)));
                events.add(new Stamped(refresh, new Event.Release(Control.START)));
            }
        }
        return events;
    }

    public static List<Stamped> events(long seed, long refreshes) {
        return events(seed, refreshes, 1);
    }

    /** The same events for the same seed, in order of their stamps. */
    public static List<Stamped> events(long seed, long refreshes, int players) {
        return IntStream.rangeClosed(1, players)
                .mapToObj(player -> eventsOf(player, seed + player - 1, refreshes))
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Stamped::refresh))
                .toList();
    }

    private static List<Stamped> eventsOf(int player, long seed, long refreshes) {
        Random random = new Random(seed);
        Control[] controls = Arrays.copyOf(Control.values(), (player == 1 ? Control.values() : Button.values()).length);
        List<Stamped> events = new ArrayList<>();
        int down = 0;
        for (long refresh = 10; refresh < refreshes; refresh += 1 + random.nextInt(6)) {
            Control control = controls[random.nextInt(controls.length)];
            down ^= control.bit();
            events.add(new Stamped(
                    refresh,
                    (down & control.bit()) != 0
                            ? new Event.Press(player, control)
                            : new Event.Release(player, control)));
            if (player == 1 && random.nextBoolean()) {
                events.add(new Stamped(
                        refresh, new Event.Mouse(random.nextInt(Screen.WIDTH), random.nextInt(Screen.HEIGHT))));
            }
        }
        if (player > 1) {
            // From numbers of its own, so that a game that reads only this pad keeps its hash.
            eventsOf(1, ~seed, refreshes).stream()
                    .filter(each -> each.event().by(player).format() == 3)
                    .forEach(each ->
                            events.add(new Stamped(each.refresh(), each.event().by(player))));
        }
        return events;
    }
}
