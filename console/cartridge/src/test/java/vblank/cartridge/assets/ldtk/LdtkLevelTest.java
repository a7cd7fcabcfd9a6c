package vblank.cartridge.assets.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.util.List;
import org.junit.jupiter.api.Test;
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
}
