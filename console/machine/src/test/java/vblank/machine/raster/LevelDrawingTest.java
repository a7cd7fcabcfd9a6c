package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.Level.Axis;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;

class LevelDrawingTest {
    private static final Axis PLAIN = new Axis(0, 1, false, false);

    private final byte[] page = new byte[160 * 120 + PageWriter.PADDING];
    private int cycles;
    private final Rasteriser screen = new Rasteriser(new PageWriter() {
        @Override
        public void call() {}

        @Override
        public byte[] page() {
            return page;
        }

        @Override
        public boolean claim(int first, int last, int cost) {
            return false;
        }

        @Override
        public void put(int address, byte colour) {
            page[address] = colour;
            cycles++;
        }

        @Override
        public void skip() {
            cycles++;
        }
    });

    @Test
    void aRepeatingLayerFillsTheClipFromAnyDistanceAtACycleAPixel() {
        screen.clip(0, 0, 5, 1);
        screen.level(level(new Axis(0, 1, true, false), 1, art("1"), art("2")), Integer.MAX_VALUE, 0);
        assertEquals(List.of(2, 1, 2, 1, 2), row(5));
        assertEquals(5, cycles);
    }

    @Test
    void parallaxCountsFromTheMiddleOfTheScreen() {
        screen.camera(20, 0);
        screen.level(level(new Axis(-28, 0.5, false, false), 1, art("1")), 0, 0);
        assertEquals(List.of(0, 0, 1, 0), row(4));
    }

    @Test
    void aLargeTileShowsThoughItsCellIsOutOfViewAndOverlapsInTheLayersOrder() {
        screen.level(level(PLAIN, 1, art("111"), art("2")), -1, 0);
        assertEquals(List.of(2, 1, 0), row(3));
        screen.level(level(new Axis(0, 1, false, true), 1, art("111"), art("2")), -1, 0);
        assertEquals(List.of(1, 1, 0), row(3));
    }

    @Test
    void aTranslucentLayerMixesWithWhatIsDrawn() {
        page[1] = 2;
        screen.level(level(PLAIN, 0.5, art("22.")), 0, 0);
        assertEquals(List.of(1, 2, 0), row(3));
        assertEquals(3, cycles);
    }

    @Test
    void tilesAreAnimatedByTheTimeOfTheUpdates() {
        var frames = List.of(new AnimationFrame(Sprite.art("1"), 0.1), new AnimationFrame(Sprite.art("2"), 0.1));
        screen.advance(0.15);
        screen.level(level(PLAIN, 1, new Tile(frames, 0, 0, Json.EMPTY)), 0, 0);
        assertEquals(List.of(2), row(1));
    }

    @Test
    void aSheetMayHaveAMarginAndSpacing() {
        List<Sprite> tiles = Sprite.art("......\n.12.34\n......").sheet(2, 2, 1, 1);
        assertEquals(List.of(1, 3), tiles.stream().map(tile -> tile.pixel(0, 0)).toList());
    }

    private static Tile art(String text) {
        return Tile.of(Sprite.art(text));
    }

    /** One row of cells of one pixel, in a palette of black, grey and white. */
    private static Level level(Axis across, double opacity, Tile... tiles) {
        var map = TileMap.of(
                List.of(tiles),
                1,
                1,
                tiles.length,
                IntStream.range(0, tiles.length).toArray(),
                new Tile[0]);
        var layer = new Level.Layer("a", map, across, PLAIN, true, opacity, Json.EMPTY);
        return new Level(tiles.length, 1, List.of(layer), List.of(), Json.EMPTY, 0, List.of(0, 0x808080, 0xFFFFFF));
    }

    private List<Integer> row(int length) {
        return IntStream.range(0, length).mapToObj(x -> (int) page[x]).toList();
    }
}
