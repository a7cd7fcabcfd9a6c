package vblank.machine.raster;

import org.jspecify.annotations.Nullable;
import vblank.machine.model.CartridgeFault;

/** Checks what a cartridge passes to the screen. */
final class Arguments {
    /** Tracing a polygon's side takes time on every row, whether or not it draws anything new. */
    private static final int MOST_CORNERS = 1024;

    private Arguments() {}

    static <T> T given(@Nullable T value, String what) {
        if (value == null) {
            throw new CartridgeFault("The " + what + " given to the screen is null. Give it a value before drawing");
        }
        return value;
    }

    static int wholeScale(int scale) {
        if (scale < 1) {
            throw new CartridgeFault("A scale is a whole number from 1, but this one is " + scale);
        }
        return scale;
    }

    static int corners(int[] xs, int[] ys) {
        if (given(xs, "xs array").length != given(ys, "ys array").length || xs.length > MOST_CORNERS) {
            throw new CartridgeFault(
                    "A polygon needs as many xs as ys, and at most 1,024, but has " + xs.length + " and " + ys.length);
        }
        return xs.length;
    }

    static double finite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw new CartridgeFault(what + " must be a finite number, not " + value + ". Look for a division by 0");
        }
        return value;
    }

    /** A fraction as the nearest number of parts of a whole. Below 0 it is none of them, and above 1 all. */
    static int share(String what, double fraction, int parts) {
        return (int) (finite(what, Math.max(0, Math.min(fraction, 1))) * parts + 0.5);
    }
}
