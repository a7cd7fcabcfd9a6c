package vblank.project.sprite;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import vblank.api.Sprite;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.machine.model.NearestColour;
import vblank.project.art.Grid;

/**
 * What the cells of a picture mean. A cell is empty, an index in the project's palette, or the 0xAARRGGBB of a colour
 * that the palette lacks. An index has no alpha, and that tells the last two apart.
 */
public final class Inks {
    private static final int INDEX = 0x100;
    private static final int OPAQUE = 0xFF000000;

    private final int[] palette;
    private final NearestColour nearest;

    public Inks(int[] palette) {
        this.palette = palette.clone();
        nearest = new NearestColour(palette);
    }

    /** The cell for an index, or for {@link Sprite#TRANSPARENT}. */
    public static int cell(int index) {
        return index < 0 ? Grid.EMPTY : INDEX + index;
    }

    public static boolean isForeign(int cell) {
        return cell >>> 24 != 0;
    }

    public int size() {
        return palette.length;
    }

    /** The index that the game draws for a cell. */
    public int index(int cell) {
        if (isForeign(cell)) return cell >>> 24 < 128 ? Sprite.TRANSPARENT : nearest.to(cell & ~OPAQUE);
        return cell == Grid.EMPTY ? Sprite.TRANSPARENT : Math.min(cell - INDEX, palette.length - 1);
    }

    /** The colour that the file holds for a cell. */
    public int argb(int cell) {
        return cell == Grid.EMPTY || isForeign(cell) ? cell : OPAQUE | palette[index(cell)];
    }

    /** The cell as the game draws it. */
    public int flatten(int cell) {
        return cell(index(cell));
    }

    Grid read(ArgbImage picture) {
        Map<Integer, Integer> cells = new HashMap<>();
        for (int i = 0; i < palette.length; i++) cells.putIfAbsent(OPAQUE | palette[i], cell(i));
        var grid = new Grid(picture.width, picture.height);
        Arrays.setAll(grid.cells(), i -> {
            int argb = picture.argb[i];
            int stored = cell(picture.indices[i] & 0xFF);
            if (argb >>> 24 == 0) return Grid.EMPTY;
            return stored - INDEX < palette.length && argb(stored) == argb ? stored : cells.getOrDefault(argb, argb);
        });
        return grid;
    }

    public static Grid read(Sprite sprite) {
        var grid = new Grid(sprite.width(), sprite.height());
        Arrays.setAll(grid.cells(), i -> cell(sprite.pixel(i % sprite.width(), i / sprite.width())));
        return grid;
    }
}
