package vblank.machine.model;

import java.util.Arrays;

/** Finds the index of the palette colour that is closest in RGB; the lowest, if several are as close. For one thread. */
public final class NearestColour {
    private final int[] palette;

    /** Recent answers as colour << 8 | index, in a table whose size a photograph cannot swell. */
    private final long[] seen = new long[4093];

    /** From 1 to 256 colours as 0xRRGGBB. */
    public NearestColour(int[] palette) {
        this.palette = palette.clone();
        Arrays.fill(seen, -1);
    }

    public int to(int rgb) {
        int slot = rgb % seen.length;
        if (seen[slot] >> 8 != rgb) {
            seen[slot] = (long) rgb << 8 | search(rgb);
        }
        return (int) (seen[slot] & 0xFF);
    }

    private int search(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < palette.length && least > 0; i++) {
            int red = (rgb >> 16 & 0xFF) - (palette[i] >> 16);
            int green = (rgb >> 8 & 0xFF) - (palette[i] >> 8 & 0xFF);
            int blue = (rgb & 0xFF) - (palette[i] & 0xFF);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }
}
