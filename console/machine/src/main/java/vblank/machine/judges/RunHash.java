package vblank.machine.judges;

import java.util.HexFormat;
import vblank.machine.video.PictureListener;

/** The {@code hash} of a report: it covers the colour of every pixel of every refresh, in order. */
public final class RunHash implements PictureListener {
    private long hash;
    private long before;
    private long pictures;

    @Override
    public void picture(long refresh, int[] colours) {
        before = hash;
        pictures++;
        hash = Fingerprint.mix(hash + 1, Fingerprint.of(colours));
    }

    public long value() {
        return hash;
    }

    /** Sixteen hex digits. Ask while the machine stands still. */
    public String hex() {
        return HexFormat.of().toHexDigits(hash);
    }

    /** The hash of the whole refreshes only, for a machine that may stand inside a vertical blank. */
    public String hex(long refreshes) {
        return HexFormat.of().toHexDigits(pictures > refreshes ? before : hash);
    }
}
