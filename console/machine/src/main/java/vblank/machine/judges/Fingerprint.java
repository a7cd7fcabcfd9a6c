package vblank.machine.judges;

import vblank.machine.model.Beam;
import vblank.machine.raster.RawAccess;

/** Sixty-four bits that stand for a page or a picture. Four lanes run side by side to keep the multiplier busy. */
final class Fingerprint {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private Fingerprint() {}

    static long of(byte[] page) {
        long a = 1, b = 2, c = 3, d = 4;
        for (int at = 0; at < Beam.PIXELS; at += 32) {
            a = mix(a, RawAccess.load(page, at));
            b = mix(b, RawAccess.load(page, at + 8));
            c = mix(c, RawAccess.load(page, at + 16));
            d = mix(d, RawAccess.load(page, at + 24));
        }
        return join(a, b, c, d);
    }

    static long of(int[] colours) {
        long a = 1, b = 2, c = 3, d = 4;
        for (int at = 0; at < Beam.PIXELS; at += 8) {
            a = mix(a, (long) colours[at] << 32 | colours[at + 1]);
            b = mix(b, (long) colours[at + 2] << 32 | colours[at + 3]);
            c = mix(c, (long) colours[at + 4] << 32 | colours[at + 5]);
            d = mix(d, (long) colours[at + 6] << 32 | colours[at + 7]);
        }
        return join(a, b, c, d);
    }

    /** Each step can be undone, so a change in one word always changes the result. */
    static long mix(long state, long word) {
        long product = (state ^ word) * ODD;
        return product ^ product >>> 29;
    }

    private static long join(long a, long b, long c, long d) {
        return mix(mix(mix(mix(0, a), b), c), d);
    }
}
