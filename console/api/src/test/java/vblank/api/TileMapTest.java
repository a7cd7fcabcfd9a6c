package vblank.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static vblank.api.SpriteTest.assertRefused;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileMapTest {
    private static final List<Sprite> TILES = Sprite.art("111222\n111222").sheet(3, 2);

    private final TileMap map = TileMap.art(TILES, "#.o#\no", "#o");

    @Test
    void theLegendNumbersTheTilesAndTheRestIsEmpty() {
        assertEquals(List.of(4, 2, 3, 2), List.of(map.columns(), map.rows(), map.tileWidth(), map.tileHeight()));
        assertEquals(
                List.of(0, TileMap.EMPTY, 1, 1, TileMap.EMPTY),
                List.of(map.get(0, 0), map.get(1, 0), map.get(2, 0), map.get(0, 1), map.get(3, 1)));
    }

    @Test
    void aLetterCanMarkWhereThingsStart() {
        assertRefused("map.take(", () -> TileMap.art(TILES, "#P", "#o"));
        assertRefused("map.take(", () -> TileMap.art(TILES, "#P", "#oP"));
        assertEquals(List.of(new LevelObject.Corner(6, 0), new LevelObject.Corner(0, 2)), map.take(1, 0));
        assertEquals(List.of(0, 0, TileMap.EMPTY), List.of(map.get(2, 0), map.get(0, 1), map.get(1, 0)));
        assertEquals(List.of(), map.take(1, TileMap.EMPTY));
    }

    @Test
    void aNewMapIsEmptyUntilACellIsSet() {
        TileMap blank = TileMap.of(TILES, 3, 2);
        blank.set(2, 1, 1);
        assertEquals(1, blank.get(2, 1));
        assertEquals(TileMap.EMPTY, blank.get(1, 1));
    }

    @Test
    void everythingOutsideIsEmptyAndNothingWraps() {
        assertEquals(TileMap.EMPTY, map.get(4, 0));
        assertEquals(TileMap.EMPTY, map.get(-1, 1));
        assertEquals(TileMap.EMPTY, map.get(0, Integer.MIN_VALUE));
    }

    @Test
    void aPixelJustLeftOfTheMapIsNotInItsFirstColumn() {
        assertEquals(0, map.tileAt(2, 1));
        assertEquals(1, map.tileAt(2, 2));
        assertEquals(TileMap.EMPTY, map.tileAt(-1, 0));
        assertEquals(TileMap.EMPTY, map.tileAt(0, -1));
    }

    @Test
    void changingTheListAfterwardsLeavesTheMapAlone() {
        List<Sprite> tiles = new ArrayList<>(TILES);
        TileMap own = TileMap.of(tiles, 1, 1);
        tiles.clear();
        assertEquals(TILES, own.tiles());
    }

    @Test
    void aBadCellOrTileIsRefusedByName() {
        assertRefused("Column 4, row 0 is outside", () -> map.set(4, 0, 0));
        assertRefused("There is no tile 2", () -> map.set(0, 0, 2));
        assertRefused("Row 2, column 1 of the tile map is 'x'", () -> TileMap.art(TILES, "#\nx", "#"));
        assertRefused("3, not 2", () -> TileMap.art(TILES, "#", "#ox"));
    }

    @Test
    void aMapNeedsASizeAndTilesOfOneSize() {
        assertRefused("-1x5", () -> TileMap.of(TILES, -1, 5));
        assertRefused("at least one sprite", () -> TileMap.of(List.of(), 1, 1));
        assertRefused("Tile 1 is a 1x1 sprite", () -> TileMap.of(List.of(TILES.get(0), Sprite.art("1")), 1, 1));
    }

    @Test
    void aFlippedTileKeepsItsNumberAndItsFlags() {
        TileMap map = TileMap.of(List.of(Sprite.art("12\n34")), 2, 1);
        map.setFlags(0, 5);
        map.set(1, 0, 0, false, true, 1);
        assertEquals(List.of(0, 5), List.of(map.flags(map.get(0, 0)), map.flags(map.get(1, 0))));
        assertEquals(
                List.of(1, 3),
                List.of(map.sprite(1, 0).pixel(0, 0), map.sprite(1, 0).pixel(1, 0)));
    }
}
