package vblank.cartridge.assets.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.Palette;
import vblank.api.TileMap;
import vblank.cartridge.assets.TestFiles;

class LdtkLevelTest {
    private final TestFiles files = new TestFiles();

    @Test
    void tilesStackFlipAndLieBetweenCellsOverTheColoursOfAnIntegerLayer() {
        Level level = files.edit("world.ldtk", "\"f\":0, \"t\":1", "\"f\":0, \"t\":1, \"a\":0")
                .assets()
                .level("world");
        assertEquals("21..88/43.128", art(level));
        assertEquals(
                "5e/ee",
                art(new TestFiles().assets().level("world").layer("tiles").sprite(0, 0)));
        assertEquals(Palette.NAVY, level.background());
    }

    @Test
    void aCellHoldsItsTopTileOrItsValue() {
        Level level = files.assets().level("world");
        TileMap walls = level.layer("walls");
        assertEquals(List.of(TileMap.EMPTY, 3), List.of(walls.get(0, 0), walls.get(2, 0)));
        assertEquals("wall", walls.properties(3).get("name").asString());
        assertTrue(
                level.layer("tiles").properties(level.layer("tiles").get(0, 0)).has("Wet"));
    }

    @Test
    void anEntityHasItsFieldsAndTileAndIsPlacedByItsTopLeftCorner() {
        Level level = files.assets().level("world");
        LevelObject key = level.object("key");
        assertEquals(List.of(3.0, 0.0), List.of(key.x(), key.y()));
        assertEquals(5, key.properties().get("opens").get(1).asInt());
        assertEquals("12/34", art(key.sprite().orElseThrow()));
        assertEquals("calm", level.properties().get("song").asString());
    }

    @Test
    void aLevelIsFoundByNameWorldOrIidAlsoInItsOwnFile() {
        assertEquals(6, files.assets().level("world", "start").width());
        assertEquals("1122/3344", art(files.assets().level("world", "Under/Start")));
        assertEquals(4, files.assets().level("world", "b-1").width());
        files.assertFault(
                assets -> assets.level("world", "End"), "world.ldtk has no level called \"End\". It has Start");
    }

    @Test
    void aLayerThatScalesWithItsParallaxShrinks() {
        files.edit("world.ldtk", "\"uid\":1", "\"uid\":1, \"parallaxFactorX\":0.5, \"parallaxScaling\":true");
        assertEquals(".5..../......", art(files.assets().level("world").only("tiles")));
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,...../..12./..34./.....",
        "1,0,.12../.34../...../.....",
        "0,1,...../.21../.43../.....",
        "0,2,..34./..12./...../....."
    })
    void aLargeTileLiesByItsPivotAndFlipsAndIsInTheCellWhereItWasPlaced(int pivot, int flips, String expected) {
        files.edit(
                        "keep.ldtk",
                        "\"tilePivotX\":0, \"tilePivotY\":0",
                        "\"tilePivotY\":%1$d, \"tilePivotX\":%1$d".formatted(pivot))
                .edit("keep.ldtk", "\"f\":0, \"t\":0", "\"t\":0, \"f\":" + flips);
        Level level = files.assets().level("keep");
        assertEquals(expected, art(level.only("big")));
        assertEquals(
                List.of(0, TileMap.EMPTY),
                List.of(level.layer("big").get(2, 1), level.layer("big").get(3, 2)));
    }

    @Test
    void rulesThatPlacedNothingShowNothingAndStaleValuesAreNoValues() {
        Level level = files.assets().level("keep").only("ruled");
        assertEquals("...../...../...../.....", art(level));
        TileMap ruled = level.layer("ruled");
        assertEquals(
                List.of(1, TileMap.EMPTY, TileMap.EMPTY), List.of(ruled.get(0, 0), ruled.get(1, 0), ruled.get(0, 1)));
    }

    @Test
    void theEditorsOwnIconsMatterOnlyIfTheyAreShown() {
        assertEquals(6, files.assets().level("keep").layer("notes").get(0, 0));
        files.edit("keep.ldtk", "\"visible\":false,", "")
                .assertFault(assets -> assets.level("keep"), "keep.ldtk", "Icons");
    }

    @ParameterizedTest
    @CsvSource({
        "Repeat,12121/34343/12121/34343",
        "NineSlice,12222/34444/34444/34444",
        "Stretch,11122/11122/33344/33344",
        "FitInside,1122./1122./3344./3344.",
        "FullSizeUncropped,12.../34.../...../....."
    })
    void anEntityIsDrawnInItsRenderMode(String mode, String expected) {
        files.edit("keep.ldtk", "\"tileRenderMode\":\"Repeat", "\"tileRenderMode\": \"" + mode);
        assertEquals(expected, art(files.assets().level("keep").only("things").withObjects()));
    }

    @Test
    void aBackgroundRepeatsAlongALevelThatIsWiderThanAnyPicture() {
        files.edit("keep.ldtk", "\"pxWid\":5", "\"pxWid\":7000")
                .edit("keep.ldtk", "\"bgRelPath\":null", "\"bgRelPath\":\"sheet.png\"");
        TileMap background = files.assets().level("keep").layers().get(0).map();
        assertEquals(
                art(files.assets().sprite("sheet")),
                art(background
                        .sprite(6993 / background.tileWidth(), 0)
                        .region(6993 % background.tileWidth(), 0, 7, 4)));
    }
}
