package vblank.machine.raster;

/**
 * A colour that is mixed into others.
 *
 * @param rgb the colour, as 0xRRGGBB
 * @param level how much of it there is, in 256ths
 */
public record Fade(int rgb, int level) {
    public static final Fade NONE = new Fade(0, 0);

    private static final int WHOLE = 256;

    /** The amount runs from 0 to 1. */
    public static Fade of(int rgb, double amount) {
        int level = Arguments.share("The amount of a fade or a shade", amount, WHOLE);
        return level == 0 ? NONE : new Fade(rgb & 0xFFFFFF, level);
    }

    /** The mixture, with each part rounded to the nearest. Red and blue are far enough apart to share a product. */
    public int applyTo(int colour) {
        int redBlue = (colour & 0xFF00FF) * (WHOLE - level) + (rgb & 0xFF00FF) * level + 0x800080;
        int green = (colour & 0xFF00) * (WHOLE - level) + (rgb & 0xFF00) * level + 0x8000;
        return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }

    /** Mixes it into a range of colours. */
    public void applyTo(int[] colours, int from, int until) {
        for (int i = from; level > 0 && i < until; i++) {
            colours[i] = applyTo(colours[i]);
        }
    }
}
