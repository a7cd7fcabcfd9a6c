package vblank.games.skirmish.view;

import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Grid;

/** The sprites of one kind of unit on one side: two frames, outlined in black, and paler when it is selected. */
public final class UnitSprites {
    final int halfWidth;
    final int halfHeight;

    private final Sprite[] plain = new Sprite[2];
    private final Sprite[] chosen = new Sprite[2];
    private final Sprite flash;

    /** Reads the two frames from text art, side by side with a blank column between. */
    UnitSprites(String art) {
        Sprite both = Sprite.art(art);
        int width = both.width() / 2;
        for (int frame = 0; frame < 2; frame++) {
            Sprite bare = both.region(frame * (width + 1), 0, width, both.height());
            plain[frame] = outlined(bare, Palette.BLACK);
            chosen[frame] = highlighted(plain[frame]);
        }
        flash = plain[0].silhouette(Palette.YELLOW);
        halfWidth = flash.width() / 2;
        halfHeight = flash.height() / 2;
    }

    public Sprite plain(int frame) {
        return plain[frame];
    }

    Sprite chosen(int frame) {
        return chosen[frame];
    }

    Sprite flash() {
        return flash;
    }

    /** A unit turns pale and stands on a white line. A building, which has room for it, is outlined in white. */
    private static Sprite highlighted(Sprite plain) {
        if (plain.width() > 2 * Grid.TILE_PIXELS) return plain.recoloured(Palette.BLACK, Palette.WHITE);
        Sprite pale = plain.recoloured(Palette.CYAN, Palette.WHITE).recoloured(Palette.BLUE, Palette.CYAN);
        int width = pale.width();
        int[] pixels = new int[width * (pale.height() + 1)];
        for (int i = 0; i < pixels.length; i++) {
            boolean line = i / width == pale.height() && i % width > 0 && i % width < width - 1;
            pixels[i] = line ? Palette.WHITE : pale.pixel(i % width, i / width);
        }
        return Sprite.of(width, pale.height() + 1, pixels);
    }

    /** A sprite one pixel larger on every side, which stands out on any ground. */
    static Sprite outlined(Sprite bare, int colour) {
        int width = bare.width() + 2;
        int[] pixels = new int[width * (bare.height() + 2)];
        for (int i = 0; i < pixels.length; i++) pixels[i] = bare.pixel(i % width - 1, i / width - 1);
        int[] result = pixels.clone();
        int[] sides = {-1, 1, -width, width};
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == Sprite.TRANSPARENT) continue;
            for (int side : sides) {
                if (pixels[i + side] == Sprite.TRANSPARENT) result[i + side] = colour;
            }
        }
        return Sprite.of(width, bare.height() + 2, result);
    }
}
