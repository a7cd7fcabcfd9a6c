package vblank.cartridge.profile;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the busy cycles of a run, or of one frame, went. The lines and the console's share add up to them exactly.
 *
 * @param refresh the one in which it began
 * @param consoleCycles the start of each pass, copying a page, and the load setting
 * @param lines dearest first; each has its instructions and all that they make the hardware or a library do
 */
public record Profile(long refresh, long busyCycles, long consoleCycles, List<Cost> lines) {
    static final Comparator<Cost> DEAREST_FIRST =
            Comparator.comparingLong(Cost::cycles).reversed();

    /** The cycles of a line, or of a method with its dearest line. Other methods of the cartridge that it calls are apart. */
    public record Cost(SourceLine source, long cycles) {}

    /** The lines added up by method, dearest first. Overloads count as one. */
    public List<Cost> methods() {
        Map<String, Cost> methods = new LinkedHashMap<>();
        for (Cost cost : lines) {
            methods.merge(
                    cost.source.className() + "." + cost.source.method(),
                    cost,
                    (sum, more) -> new Cost(sum.source, sum.cycles + more.cycles));
        }
        return methods.values().stream().sorted(DEAREST_FIRST).toList();
    }

    /** Some cycles in per cent of the busy ones. */
    public double percent(long cycles) {
        return 100.0 * cycles / Math.max(1, busyCycles);
    }
}
