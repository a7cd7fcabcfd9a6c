package vblank.project.map;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.machine.model.NearestColour;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Inks;
import vblank.project.sprite.SpriteFile;

/** A tile sheet for a first map: solid ground whose edges join by themselves, and blank tiles to draw on. */
public final class StarterTiles {
    private static final int COLUMNS = 8;
    private static final int BLOCK = 4;

    private StarterTiles() {}

    /** The files of a new map and of its tiles. */
    public static Map<String, byte[]> withMap(AssetFolder folder, String stem, Dimension cells, Dimension tile)
            throws AssetException {
        int[] palette = folder.colours().own();
        var nearest = new NearestColour(palette);
        var sheet = new Grid(COLUMNS * tile.width, COLUMNS * tile.height);
        for (int y = 0; y < BLOCK * tile.height; y++) {
            for (int x = 0; x < BLOCK * tile.width; x++)
                sheet.set(x, y, Inks.cell(nearest.to(Palette.rgb(colour(x, y, tile)))));
        }
        String picture = folder.freeStem(stem + "-tiles");
        Map<String, byte[]> files = new HashMap<>(SpriteFile.create(picture, Frames.still(sheet), new Inks(palette)));
        files.putAll(MapFile.create(folder.with(files), stem, cells, tile, picture + ".png"));
        var map = new MapFile(folder.with(files), stem + ".tmx");
        TileSet set = map.tileSets().get(0);
        Grid ground = set.tiles().region(new Rectangle(BLOCK, BLOCK));
        set.addTerrain("ground", ground);
        Arrays.stream(ground.cells()).forEach(gid -> set.solid(gid, true));
        files.putAll(map.changes());
        return files;
    }

    /** Earth, with grass on top of each patch and a dark rim on its other sides. */
    private static int colour(int x, int y, Dimension tile) {
        int across = x % (3 * tile.width);
        int down = y % (3 * tile.height);
        int right = (x < 3 * tile.width ? 3 : 1) * tile.width - 1;
        int bottom = (y < 3 * tile.height ? 3 : 1) * tile.height - 1;
        int grass = tile.height / 4 + x / 2 % 2;
        if (down <= grass) return down < grass ? Palette.GREEN : Palette.FOREST;
        boolean speck = (x % tile.width * 3 + y % tile.height * 5) % 17 == 4;
        return across == 0 || across == right || down == bottom
                ? Palette.SLATE
                : speck ? Palette.ORANGE : Palette.BROWN;
    }
}
