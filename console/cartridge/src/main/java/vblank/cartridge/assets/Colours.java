package vblank.cartridge.assets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Sprite;

/** A cartridge's palette, and the way from a picture's colours to its indices. */
public final class Colours {
    /** For a cartridge that brings no palette. */
    public static final Colours DEFAULT =
            new Colours(IntStream.range(0, Palette.SIZE).map(Palette::rgb).toArray());

    private final int[] own;

    /** From 1 to 256 colours as 0xRRGGBB. */
    public Colours(int[] own) {
        this.own = own.clone();
    }

    /** The palette that comes with these files, or else the default. */
    public static Colours of(AssetSource source) throws AssetException {
        List<String> files = source.names().stream().filter(Colours::isPalette).toList();
        if (files.isEmpty()) {
            return DEFAULT;
        }
        int[] first = PaletteFile.parse(source.read(files.get(0)), files.get(0));
        for (String other : files.subList(1, files.size())) {
            if (!Arrays.equals(first, PaletteFile.parse(source.read(other), other))) {
                throw new AssetException(files.get(0) + " and " + other + " hold different palettes. Keep one.");
            }
        }
        return new Colours(first);
    }

    /** Whether an asset of this name is the cartridge's palette. */
    public static boolean isPalette(String name) {
        return name.regionMatches(true, 0, "palette.", 0, 8)
                && List.of("palette.hex", "palette.gpl", "palette.png").contains(Names.key(name));
    }

    /** All 256 colours: the cartridge's own, and after them the defaults. */
    public int[] all() {
        int[] all = DEFAULT.own.clone();
        System.arraycopy(own, 0, all, 0, own.length);
        return all;
    }

    /** The index of the closest of the cartridge's own colours; the lowest, if several are as close. */
    public int nearest(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < own.length && least > 0; i++) {
            int red = (rgb >> 16 & 0xFF) - (own[i] >> 16);
            int green = (rgb >> 8 & 0xFF) - (own[i] >> 8 & 0xFF);
            int blue = (rgb & 0xFF) - (own[i] & 0xFF);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    Sprite sprite(PngImage image) {
        int[] pixels = image.argb();
        // Remembers recent answers as colour << 8 | index, in a table whose size a photograph cannot swell.
        long[] seen = new long[4093];
        Arrays.fill(seen, -1);
        for (int i = 0; i < pixels.length; i++) {
            int rgb = pixels[i] & 0xFFFFFF;
            if (pixels[i] >>> 24 < 128) {
                pixels[i] = Sprite.TRANSPARENT;
            } else if (image.indexed() && holds(image.index(i), rgb)) {
                // A palette may list a colour twice, to cycle one of them. The artist's choice stands.
                pixels[i] = image.index(i);
            } else {
                int slot = rgb % seen.length;
                if (seen[slot] >> 8 != rgb) {
                    seen[slot] = (long) rgb << 8 | nearest(rgb);
                }
                pixels[i] = (int) (seen[slot] & 0xFF);
            }
        }
        return Sprite.of(image.width(), image.height(), pixels);
    }

    private boolean holds(int index, int rgb) {
        return index < own.length && own[index] == rgb;
    }
}
