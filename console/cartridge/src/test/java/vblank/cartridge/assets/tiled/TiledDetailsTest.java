package vblank.cartridge.assets.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static vblank.cartridge.assets.TestFiles.art;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Corner;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.TestFiles;

/** What a designer can store beside the cells. town.tmx also has stale references and a path from another computer. */
class TiledDetailsTest {
    private final TestFiles files = new TestFiles();

    @Test
    void zstandardCellsAnEmbeddedPictureStretchedToTheGridAndABlendModeAreDrawn() {
        assertEquals("125e..21/34ee..43/....5e12/....ee34", art(town().only("road")));
        assertEquals("......../......../11....11/33....33", art(town().only("shade")));
        assertEquals(1, TestFiles.picture(town()).pixel(7, 2), "navy is darker than purple in every channel");
    }

    @Test
    void aTileHasItsCollisionShapesWhichFlipWithIt() {
        TileMap road = town().layer("road");
        List<LevelObject> shapes = road.look(0, 0).shapes();
        assertEquals("ramp", shapes.get(0).type());
        assertEquals(corners(0, 2, 2, 0, 2, 2), Set.copyOf(shapes.get(0).outline()));
        assertEquals(
                corners(2, 2, 0, 0, 0, 2),
                Set.copyOf(road.look(3, 0).shapes().get(0).outline()));
        assertEquals(
                "ellipse {spring=2.5}",
                shapes.get(1).shape() + " " + shapes.get(1).properties());
    }

    @Test
    void classesAndPropertiesAreKeptAtEveryLevel() {
        Level town = town();
        assertEquals("{tax=0.5, class=Town}", town.properties().toString());
        assertEquals("{depth=4, class=Scenery}", town.properties("street").toString());
        assertEquals("{class=Floor}", town.properties("road").toString());
        assertEquals("{class=Crowd}", town.properties("people").toString());
        assertEquals(
                "{footstep=boots, class=Terrain}",
                town.layer("road").look(0, 0).tileSetProperties().toString());
    }

    @Test
    void aProjectGivesTheDefaultsOfNestedClasses() {
        assertEquals(
                "{awake=true, sword={damage=9, reach=5}}",
                town().object("near").properties().toString());
    }

    @Test
    void objectsAreDrawnByTheirFeetButListedAsInTheFile() {
        assertEquals(
                List.of("near", "far", "turned"),
                town().objects().stream().map(LevelObject::name).toList());
        assertEquals("......../......../......../........", art(town().only("people")));
        assertEquals(
                "1122e.../1122e.../3344..31/3344..42", art(town().only("people").withObjects()));
        assertEquals(
                "...5e.../...ee.../......../........",
                art(town().only("people").withObjects(object -> object.name().equals("far"))));
        files.edit("town.tmx", "class=\"Crowd\"", "draworder='index'");
        assertEquals(
                "1125e.../112ee.../3344..31/3344..42", art(town().only("people").withObjects()));
    }

    @Test
    void objectsMoveWithTheirLayersParallax() {
        files.edit("town.tmx", "class=\"Crowd\"", "parallaxx='0.5'");
        assertEquals(
                ".....5e./.....ee./......../........",
                art(town().only("people").withObjects(object -> object.name().equals("far"))));
    }

    @Test
    void anObjectIsAnimatedAndStopsAtAFrameWithNoDuration() {
        Tile far = town().object("far").pieces().get(0).tile();
        assertEquals(
                List.of("5e/ee", "12/34", "12/34"),
                List.of(art(far.at(0.05)), art(far.at(0.15)), art(far.at(1000.05))));
    }

    @Test
    void whatWasDeletedIsAFaultOnlyOnceItIsUsed() {
        files.edit("town.tmx", ",21,", ",22,").assertFault(assets -> assets.level("town"), "town.tmx", "deleted.png");
        files.edit("town.tmx", ",22,", ",11,").assertFault(assets -> assets.level("town"), "town.tmx", "deleted.tsx");
    }

    @Test
    void theDeclaredEncodingIsUsed() {
        String text = new String(files.read("town.tmx"), UTF_8)
                .replace("UTF-8", "windows-1251")
                .replace("far", "кот");
        files.with("town.tmx", text.getBytes(Charset.forName("windows-1251")));
        assertEquals("кот", town().objects().get(1).name());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "isometric\"",
                "staggered\" staggeraxis='x'",
                "hexagonal\" staggerindex='even' hexsidelength='8'",
                "oblique\" skewx='4'"
            })
    void onAnyGridTheMiddleOfACellIsInThatCell(String orientation) {
        files.edit("town.tmx", "orthogonal.*", orientation + " width='4' height='2' tilewidth='16' tileheight='16'>");
        TileMap road = town().layer("road");
        for (int cell = 0; cell < 8; cell++) {
            int x = road.cellX(cell % 4, cell / 4) + 8;
            int y = road.cellY(cell % 4, cell / 4) + 8;
            assertEquals(cell, road.columnAt(x, y) + 4 * road.rowAt(x, y));
        }
    }

    private Level town() {
        return files.assets().level("town");
    }

    private static Set<Corner> corners(int x1, int y1, int x2, int y2, int x3, int y3) {
        return Set.of(new Corner(x1, y1), new Corner(x2, y2), new Corner(x3, y3));
    }

    @Test
    void cornersAreCountedBeforeTheyAreRead() {
        files.edit("town.tmx", "0,0 2,-2", "x ".repeat(1 << 21))
                .assertFault(assets -> assets.level("town"), "2,097,152 corners");
    }
}
