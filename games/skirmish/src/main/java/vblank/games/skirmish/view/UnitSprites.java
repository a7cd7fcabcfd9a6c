package vblank.games.skirmish.view;

import vblank.api.Palette;
import vblank.api.Sprite;

/** The two frames of one kind of unit on one side, outlined in black. */
public final class UnitSprites {
    final int halfWidth;
    final int halfHeight;

    private final Sprite[] frames = new Sprite[2];

    /** Reads the two frames from text art, side by side with a blank column between. */
    UnitSprites(String art) {
        Sprite both = Sprite.art(art);
        int width = both.width() / 2;
        for (int frame = 0; frame < 2; frame++) {
            frames[frame] = outlined(both.region(frame * (width + 1), 0, width, both.height()), Palette.BLACK);
        }
        halfWidth = frames[0].width() / 2;
        halfHeight = frames[0].height() / 2;
    }

    public Sprite frame(int frame) {
        return frames[frame];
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
