package vblank.kit;

/** The kit's argument checks, so that all of its errors name the value and the range that would do. */
final class Require {
    private Require() {}

    static int between(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    static double finite(String what, double value) {
        if (!Double.isFinite(value))
            throw new IllegalArgumentException(what + " must be a finite number, not " + value);
        return value;
    }

    static Rect finite(String what, Rect value) {
        if (!Double.isFinite(value.right() + value.bottom())) {
            throw new IllegalArgumentException(what + " must have a finite place and size, but is " + value);
        }
        return value;
    }

    static double seconds(String what, double value) {
        if (!Double.isFinite(value) || value < 0) {
            throw new IllegalArgumentException(what + " must be a finite number of seconds, 0 or more, not " + value);
        }
        return value;
    }

    static double period(String what, double value) {
        if (!Double.isFinite(value) || value <= 0) {
            throw new IllegalArgumentException(what + " must be a finite number of seconds above 0, not " + value
                    + (value == 0 ? " (in Java 1 / 4 is 0: write 1.0 / 4)" : ""));
        }
        return value;
    }
}
