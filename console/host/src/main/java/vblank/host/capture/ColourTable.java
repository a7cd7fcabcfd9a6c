package vblank.host.capture;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Pixels as indices into at most 256 colours: their very own, unless the palette changed under the beam. */
final class ColourTable {
    /** Stands for a pixel that lets the picture before show through. */
    static final int CLEAR = -1;

    private static final int MOST = 256;

    private final int[] indices;
    private final boolean exact;
    private final int clearIndex;
    private int[] colours;

    ColourTable(int[] pixels) {
        Map<Integer, Integer> found = new HashMap<>();
        indices = new int[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            boolean repeat = i > 0 && pixels[i] == pixels[i - 1];
            indices[i] = repeat ? indices[i - 1] : found.computeIfAbsent(pixels[i], colour -> found.size());
        }
        colours = new int[found.size()];
        found.forEach((colour, index) -> colours[index] = colour);
        exact = colours.length <= MOST;
        clearIndex = exact ? found.getOrDefault(CLEAR, -1) : -1;
        if (!exact) {
            reduce();
        }
    }

    /** If not, each pixel has the nearest of the colours kept, and none is clear. */
    boolean exact() {
        return exact;
    }

    int size() {
        return colours.length;
    }

    int colour(int index) {
        return colours[index];
    }

    int index(int pixel) {
        return indices[pixel];
    }

    /** The index that stands for {@link #CLEAR}, or -1. */
    int clearIndex() {
        return clearIndex;
    }

    /** Again and again, keeps the colour that is missed most: far from those kept, and on many pixels. */
    private void reduce() {
        long[] uses = new long[colours.length];
        for (int index : indices) {
            uses[index]++;
        }
        int[] kept = new int[MOST];
        int[] nearest = new int[colours.length];
        int[] error = new int[colours.length];
        Arrays.fill(error, Integer.MAX_VALUE);
        for (int k = 0; k < MOST; k++) {
            int worst = 0;
            for (int c = 1; c < colours.length; c++) {
                worst = uses[c] * error[c] > uses[worst] * error[worst] ? c : worst;
            }
            kept[k] = colours[worst];
            for (int c = 0; c < colours.length; c++) {
                int distance = distance(colours[c], kept[k]);
                if (distance < error[c]) {
                    error[c] = distance;
                    nearest[c] = k;
                }
            }
        }
        Arrays.setAll(indices, i -> nearest[indices[i]]);
        colours = kept;
    }

    private static int distance(int a, int b) {
        int red = (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
        int green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        int blue = (a & 0xFF) - (b & 0xFF);
        return red * red + green * green + blue * blue;
    }
}
