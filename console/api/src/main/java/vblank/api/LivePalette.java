package vblank.api;

/**
 * The 256 colours that the beam is using, each as 0xRRGGBB. With a palette of your own, {@link Palette#YELLOW} is only
 * index 10 and may be any colour, so ask for the colour that you mean:
 *
 * <pre>{@code
 * int yellow = console.palette().named(Palette.YELLOW);
 * int[] shadow = console.palette().shades(0x000000, 0.5);
 * }</pre>
 *
 * <p>A search costs a cycle for each colour that it looks at, so keep the results.
 */
public interface LivePalette {
    /** The colour of an index. */
    int rgb(int index);

    /**
     * Changes the colour of an index at once, as a poke does, even in the frame that is already on display. To change
     * a whole frame's colours together with its picture, use {@link Screen#fade}.
     */
    void set(int index, int rgb);

    /** The index of the closest colour; the lowest, if several are as close. */
    default int nearest(int rgb) {
        return nearest(rgb, Palette.SIZE);
    }

    /** The same among the first colours only, to stay within a short palette of your own. */
    int nearest(int rgb, int colours);

    /** The index that looks most like one of the default palette, such as {@link Palette#YELLOW}. */
    default int named(int defaultIndex) {
        return nearest(Palette.rgb(defaultIndex));
    }

    /** A table for {@link Screen#shade}: for each index, the nearest to its colour mixed with this one by 0 to 1. */
    default int[] shades(int rgb, double amount) {
        return shades(rgb, amount, Palette.SIZE);
    }

    /** The same from and to the first colours only. */
    int[] shades(int rgb, double amount, int colours);
}
