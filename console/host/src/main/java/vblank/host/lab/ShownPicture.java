package vblank.host.lab;

import java.util.Optional;
import vblank.host.analysis.Scan;
import vblank.machine.model.Activity;

/**
 * What the picture shows at one moment.
 *
 * @param dot where the machine stands
 * @param refresh the refresh shown, or -1 before the first
 * @param colours its pixels; none where the window's own newest picture will do
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nothing writes to the array.
public record ShownPicture(Kind kind, long dot, Activity activity, long refresh, int[] colours, Optional<Scan> scan) {
    public static final ShownPicture NONE =
            new ShownPicture(Kind.NEWEST, 0, Activity.BOOT, -1, new int[0], Optional.empty());

    public enum Kind {
        /** The last whole picture. */
        NEWEST,
        /** The present refresh as far as the beam has got, over the one before. */
        BEAM,
        PAST
    }
}
