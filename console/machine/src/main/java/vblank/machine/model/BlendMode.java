package vblank.machine.model;

/**
 * How a layer's colour is combined with the one below it, before opacity is applied. The formulas are those of the W3C's
 * Compositing and Blending, with Aseprite's rounding, and the modes are in the order that Aseprite numbers them.
 */
public enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADD,
    SUBTRACT,
    DIVIDE;

    /** By the name that Tiled gives it, such as "color-dodge". */
    public static BlendMode named(String name) {
        String constant = name.replace('-', '_');
        for (BlendMode mode : values()) {
            if (mode.name().equalsIgnoreCase(constant)) return mode;
        }
        throw new IllegalArgumentException("There is no blend mode called \"" + name + "\". Use normal or multiply");
    }

    /** The product of two fractions of 255. */
    public static int times(int a, int b) {
        int product = a * b + 128;
        return (product + (product >> 8)) >> 8;
    }

    /** The colours are 0xRRGGBB. Their alpha is ignored. */
    public int blend(int under, int over) {
        return switch (this) {
            case NORMAL -> over & 0xFFFFFF;
            case HUE -> withLuminosity(withSaturation(rgb(over), rgb(under)), rgb(under));
            case SATURATION -> withLuminosity(withSaturation(rgb(under), rgb(over)), rgb(under));
            case COLOR -> withLuminosity(rgb(over), rgb(under));
            case LUMINOSITY -> withLuminosity(rgb(under), rgb(over));
            default ->
                channel(under >> 16 & 0xFF, over >> 16 & 0xFF) << 16
                        | channel(under >> 8 & 0xFF, over >> 8 & 0xFF) << 8
                        | channel(under & 0xFF, over & 0xFF);
        };
    }

    private int channel(int under, int over) {
        return switch (this) {
            case MULTIPLY -> times(under, over);
            case SCREEN -> under + over - times(under, over);
            case OVERLAY -> HARD_LIGHT.channel(/* under= */ over, /* over= */ under);
            case DARKEN -> Math.min(under, over);
            case LIGHTEN -> Math.max(under, over);
            case COLOR_DODGE -> divided(under, 255 - over);
            case COLOR_BURN -> 255 - divided(255 - under, over);
            case HARD_LIGHT -> over < 128 ? times(under, 2 * over) : SCREEN.channel(under, 2 * over - 255);
            case SOFT_LIGHT -> (int) (255 * softLight(under / 255.0, over / 255.0) + 0.5);
            case DIFFERENCE -> Math.abs(under - over);
            case EXCLUSION -> under + over - 2 * times(under, over);
            case ADD -> Math.min(255, under + over);
            case SUBTRACT -> Math.max(0, under - over);
            case DIVIDE -> divided(under, over);
            default -> throw new IllegalStateException(this + " works on whole colours");
        };
    }

    private static int divided(int a, int b) {
        return a == 0 ? 0 : a >= b ? 255 : (255 * a + b / 2) / b;
    }

    private static double softLight(double under, double over) {
        double lighter = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : Math.sqrt(under);
        return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lighter - under);
    }

    /** Each channel from 0 to 1, though it may leave that range on the way. */
    private record Rgb(double red, double green, double blue) {
        double least() {
            return Math.min(red, Math.min(green, blue));
        }

        double most() {
            return Math.max(red, Math.max(green, blue));
        }

        double luminosity() {
            return 0.3 * red + 0.59 * green + 0.11 * blue;
        }

        /** Moves one level to another, and multiplies each channel's distance from it by a fraction. */
        Rgb moved(double from, double to, double times, double over) {
            return new Rgb(
                    to + (red - from) * times / over,
                    to + (green - from) * times / over,
                    to + (blue - from) * times / over);
        }
    }

    private static Rgb rgb(int colour) {
        return new Rgb((colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
    }

    private static Rgb withSaturation(Rgb colour, Rgb model) {
        double range = colour.most() - colour.least();
        return range > 0 ? colour.moved(colour.least(), 0, model.most() - model.least(), range) : rgb(0);
    }

    private static int withLuminosity(Rgb colour, Rgb model) {
        Rgb lit = colour.moved(0, model.luminosity() - colour.luminosity(), 1, 1);
        double grey = lit.luminosity();
        if (lit.least() < 0) {
            lit = lit.moved(grey, grey, grey, grey - lit.least());
        } else if (lit.most() > 1) {
            lit = lit.moved(grey, grey, 1 - grey, lit.most() - grey);
        }
        return (int) (255 * lit.red) << 16 | (int) (255 * lit.green) << 8 | (int) (255 * lit.blue);
    }
}
