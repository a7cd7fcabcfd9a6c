package vblank.host.compare;

import java.util.OptionalDouble;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;

/**
 * A machine's totals at one moment.
 *
 * @param toScreen from the start of each shown frame to its first dot
 * @param inputToScreen from input to the first dot of the frame that answered it
 */
public record Reading(Counts counts, Delays toScreen, Delays inputToScreen) {
    /** Some delays added up. */
    public record Delays(long count, long dots) {
        static final Delays NONE = new Delays(0, 0);

        public OptionalDouble meanMillis() {
            return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(Beam.millis(dots) / count);
        }

        Delays plus(long delay) {
            return new Delays(count + 1, dots + delay);
        }

        Delays since(Delays earlier) {
            return new Delays(count - earlier.count, dots - earlier.dots);
        }
    }
}
