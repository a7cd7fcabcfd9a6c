package vblank.host.why;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import vblank.host.timeline.Rerun;
import vblank.machine.model.Beam;

/**
 * What a question has found.
 *
 * @param sightings in the order in which they happened
 * @param chosen the one to show first
 * @param offers what can be asked next
 */
public record Reply(String title, String note, List<Sighting> sightings, int chosen, List<Offer> offers, Extra extra) {
    public record Offer(String label, Function<Rerun, Reply> question) {}

    /** What else there is to show. */
    public sealed interface Extra {}

    public record Nothing() implements Extra {}

    public record Pixel(int x, int y) implements Extra {}

    /** A number for each refresh of the run, which is NaN while the field is not there. */
    public record Curve(List<Double> values) implements Extra {}

    /** The row among the values that a fault blames. */
    public record Suspect(List<String> path) implements Extra {}

    static Reply inWords(String title, String note, List<Offer> offers) {
        return new Reply(title, note, List.of(), 0, offers, new Nothing());
    }

    /** A moment as a clock shows it, and as a refresh. */
    public static String time(long dot) {
        long refresh = Beam.refresh(dot);
        return String.format(
                Locale.ROOT, "%d:%02d.%d (refresh %,d)", refresh / 3600, refresh / 60 % 60, refresh / 6 % 10, refresh);
    }
}
