package vblank.host.capture;

import vblank.api.Screen;

/** What both writers ask of their callers. */
final class Pictures {
    static final int PIXELS = Screen.WIDTH * Screen.HEIGHT;
    static final int MAX_SCALE = 16;

    private Pictures() {}

    static void check(int[] picture) {
        if (picture.length != PIXELS) {
            throw new IllegalArgumentException("A picture has " + PIXELS + " pixels, but this has " + picture.length);
        }
    }

    static void checkScale(int scale) {
        if (scale < 1 || scale > MAX_SCALE) {
            throw new IllegalArgumentException("The scale runs from 1 to " + MAX_SCALE + ", but is " + scale);
        }
    }
}
