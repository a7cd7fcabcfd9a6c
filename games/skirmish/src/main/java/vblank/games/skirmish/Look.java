package vblank.games.skirmish;

import vblank.api.Palette;
import vblank.api.Sprite;

/** The sprites of one kind of unit on one side: two frames, outlined in black, or darker in a white outline when it is selected. */
final class Look {
    final int halfWidth;
    final int halfHeight;

    private final Sprite[] plain = new Sprite[2];
    private final Sprite[] chosen = new Sprite[2];
    private final Sprite flash;

    /** Reads the two frames from text art, side by side with a blank column between. */
    Look(String art) {
        Sprite both = Sprite.art(art);
        int width = both.width() / 2;
        for (int frame = 0; frame < 2; frame++) {
            Sprite bare = both.region(frame * (width + 1), 0, width, both.height());
            plain[frame] = outlined(bare, Palette.BLACK);
            chosen[frame] = plain[frame]
                    .recoloured(Palette.BLUE, Palette.NAVY)
                    .recoloured(Palette.CYAN, Palette.BLUE)
                    .recoloured(Palette.GREY, Palette.SLATE)
                    .recoloured(Palette.BLACK, Palette.WHITE);
        }
        flash = plain[0].silhouette(Palette.YELLOW);
        halfWidth = flash.width() / 2;
        halfHeight = flash.height() / 2;
    }

    Sprite plain(int frame) {
        return plain[frame];
    }

    Sprite chosen(int frame) {
        return chosen[frame];
    }

    Sprite flash() {
        return flash;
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
