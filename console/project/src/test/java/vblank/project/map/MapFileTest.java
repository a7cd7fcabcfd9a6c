package vblank.project.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.AssetFolder;
import vblank.project.art.Brush;
import vblank.project.art.Grid;
import vblank.project.art.Pose;
import vblank.project.art.Sketcher;
import vblank.project.art.TestProject;
import vblank.project.art.TileGrid;
import vblank.project.art.Tool;
import vblank.project.sprite.Inks;

class MapFileTest {
    private static final Dimension TILE = new Dimension(8, 8);

    /** As Tiled writes it, with things that the editor knows nothing of. */
    private static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" future="a &amp; b">
             <!-- by hand -->
             <editorsettings>
              <export target="x.lua" format="lua"/>
             </editorsettings>
             <tileset firstgid="1" source="cave-tiles.tsx"/>
             <group id="3" name="far" offsetx="4">
              <layer id="1" name="back" width="2" height="2" tintcolor="#ff8080">
               <data encoding="csv">
            1,2,
            3,2147483652
            </data>
              </layer>
             </group>
             <objectgroup id="2" name="things">
              <object id="1" name="sign" x="1.5" y="2" width="8" height="8">
               <properties>
                <property name="words">one
            two</property>
               </properties>
               <ellipse/>
              </object>
             </objectgroup>
            </map>
            """;

    private static final String TMJ = """
            {"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "future": [1.5, null],
             "tilesets": [{"firstgid": 1, "source": "cave-tiles.tsx"}],
             "layers": [{"type": "tilelayer", "id": 1, "name": "back", "width": 2, "height": 2, "encoding": "base64", "data": "AQAAAAIAAAADAAAABAAAAA=="}]}
            """;

    static TestProject starter() throws IOException, AssetException {
        TestProject project = TestProject.inMemory();
        return project.write(StarterTiles.withMap(project.folder, "cave", new Dimension(6, 5), TILE));
    }

    @Property(tries = 24, seed = "1")
    void anyEditsReadBackTheSameAndUndoToTheFirstBytes(@ForAll long seed) throws Exception {
        var random = new Random(seed);
        TestProject project = starter().write("old.tmx", TMX).write("other.tmj", TMJ);
        String name = List.of("cave.tmx", "old.tmx", "other.tmj").get(random.nextInt(3));
        List<Map<String, String>> history = new ArrayList<>(List.of(project.contents()));
        var map = new MapFile(project.folder, name);
        for (int i = 0; i < 12; i++) {
            change(map, random);
            history.add(project.write(map.changes()).contents());
            assertEquals(outline(map), outline(new MapFile(project.folder, name)));
            assertTheGameAgrees(map);
        }
        assertEquals(!name.equals("cave.tmx"), project.text(name).contains("future"));
        project.assertUndoesThrough(history);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void oneTileChangesOneNumber(String lineEnd) throws Exception {
        TestProject project = starter().write("old.tmx", TMX.replace("\n", lineEnd));
        var map = new MapFile(project.folder, "old.tmx");
        assertEquals(Map.of(), map.changes());
        Grid cells = map.layers().get(0).cells();
        cells.set(1, 0, 9);
        map.layers().get(0).cells(cells);
        assertEquals(
                TMX.replace("1,2,", "1,9,").replace("\n", lineEnd),
                project.write(map.changes()).text("old.tmx"));
    }

    @Test
    void aTerrainsEdgesJoinAsItIsPaintedAndErased() throws Exception {
        Terrain ground = new MapFile(starter().folder, "cave.tmx")
                .tileSets()
                .get(0)
                .terrains()
                .get(0);
        var hand = new Sketcher(new Grid(7, 5), ground);
        assertEquals(
                "....... .123.s. .9ab... .hij... .......",
                hand.drag(Tool.RECTANGLE, 1, 1, 3, 3)
                        .drag(Tool.PENCIL, 2, 2)
                        .drag(Tool.PENCIL, 5, 1)
                        .picture());
        assertEquals(
                "....... .pqr.s. ....... .pqr... .......",
                hand.drag(Tool.ERASER, 0, 2, 4, 2).picture());
    }

    @Test
    void turningABlockTurnsItsPicture() throws Exception {
        var map = new MapFile(starter().folder, "cave.tmx");
        var picture = new LevelPicture(map.level());
        Grid block = new Grid(2, new int[] {1, 2, 9, 28});
        for (Pose pose :
                List.of(Pose.TURN, Pose.FLIP_ACROSS, Pose.TURN, Pose.FLIP_DOWN, Pose.TURN, Pose.TURN, Pose.TURN)) {
            picture.show(map.layers().get(0), block);
            Grid expected = Inks.read(picture.draw(new Rectangle(16, 16))).posed(pose);
            block = Gid.pose(block, pose);
            picture.show(map.layers().get(0), block);
            assertEquals(expected, Inks.read(picture.draw(new Rectangle(16, 16))));
        }
    }

    @Test
    void anObjectStaysWithItsTileWhenTheMapGrowsAtTheTop() throws Exception {
        TestProject project = starter();
        var map = new MapFile(project.folder, "cave.tmx");
        MapObject coin = map.addObject(map.layers().get(1), new Rectangle(8, 16, 8, 8));
        coin.type("coin");
        coin.gid(5);
        coin.property("worth", "3");
        map.addObject(map.layers().get(1), new Rectangle(8, 8)).imitate(coin);
        map.resize(new Rectangle(0, -2, 6, 7));
        project.write(map.changes());
        assertEquals(
                List.of("8.0 32.0 3 true", "0.0 16.0 3 true"),
                map.level().objects("coin").stream()
                        .map(each -> each.x() + " " + each.y() + " "
                                + each.properties().get("worth").asInt() + " "
                                + each.sprite().isPresent())
                        .toList());
    }

    @Test
    void aSheetThatMapsUseIsKnownByItsTiles() throws Exception {
        AssetFolder folder = starter().write("broken.tmx", "<map").folder;
        assertEquals(Optional.of(new TileGrid(TILE)), TileSet.cutting(folder, "cave-tiles.png"));
        assertEquals(Optional.empty(), TileSet.cutting(folder, "hero.png"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<map", "", "[]", "<map width='x'/>", "<map><tileset firstgid='one' tilewidth='wide'/></map>"})
    void aDamagedMapIsNamed(String text) throws Exception {
        AssetFolder folder = starter().write("bad.tmx", text).folder;
        assertTrue(assertThrows(AssetException.class, () -> new MapFile(folder, "bad.tmx").level())
                .getMessage()
                .contains("bad.tmx"));
    }

    @Test
    void theCopyOfAnInfiniteMapLooksTheSame() throws Exception {
        TestProject project = starter()
                .write(
                        "wide.tmx",
                        TMX.replace("future=", "infinite=\"1\" future=")
                                .replace(" offsetx=\"4\"", "")
                                .replace("\"csv\">", "\"csv\"><chunk x=\"-2\" y=\"0\" width=\"2\" height=\"2\">")
                                .replace("</data>", "</chunk></data>"));
        Level level = new MapFile(project.folder, "wide.tmx").level();
        Level copy = new MapFile(project.write(MapCopy.of(project.folder, level, "copy")).folder, "copy.tmx").level();
        var all = new Rectangle(level.width(), level.height());
        assertNotEquals(new Grid(all.width, all.height), Inks.read(new LevelPicture(level).draw(all)));
        assertEquals(Inks.read(new LevelPicture(level).draw(all)), Inks.read(new LevelPicture(copy).draw(all)));
        assertEquals(level.object("sign").x(), copy.object("sign").x());
        assertEquals("one\ntwo", copy.object("sign").properties().get("words").asString());
    }

    static void change(MapFile map, Random random) throws AssetException {
        Layer layer = map.layers().get(random.nextInt(map.layers().size()));
        TileSet set = map.tileSets().get(0);
        String word = List.of("a <b> & \"c\"", "\u00e9t\u00e9", "12", "0.5", "true", "two\nlines")
                .get(random.nextInt(6));
        switch (random.nextInt(10)) {
            case 0 -> map.addLayer(word, random.nextBoolean());
            case 1 -> layer.raise(random.nextBoolean() ? 1 : -1);
            case 2 ->
                map.resize(new Rectangle(random.nextInt(3) - 1, -1, 1 + random.nextInt(9), 1 + random.nextInt(9)));
            case 3 -> set.solid(1 + random.nextInt(64), random.nextBoolean());
            case 4 -> layer.visible(!layer.visible());
            default -> {
                if (layer.holdsTiles()) {
                    Brush brush = random.nextBoolean()
                            ? set.terrains().get(0)
                            : new Brush.Stamp(Gid.pose(Grid.of(1 + random.nextInt(64)), Pose.TURN));
                    layer.cells(Sketcher.scribble(layer.cells(), brush, random));
                } else if (layer.holdsObjects()) {
                    layer.objects().stream().skip(2).forEach(MapObject::remove);
                    MapObject object =
                            map.addObject(layer, new Rectangle(random.nextInt(40), random.nextInt(40), 8, 8));
                    object.type(word);
                    object.property("key", word);
                    object.gid(random.nextInt(2));
                }
            }
        }
    }

    private static void assertTheGameAgrees(MapFile map) throws AssetException {
        Level level = map.level();
        for (Layer layer : map.layers()) {
            Level.Layer read = level.allLayers().get(layer.place);
            assertTrue(read.name().endsWith(layer.name()));
            assertEquals(
                    layer.objects().stream().map(MapObject::type).sorted().toList(),
                    read.objects().stream().map(LevelObject::type).sorted().toList());
            Grid cells = layer.holdsTiles() ? layer.cells() : new Grid(1, 0);
            for (int i = 0; i < cells.cells().length; i++) {
                int tile = read.map().get(i % cells.width(), i / cells.width());
                assertEquals(Gid.plain(cells.cells()[i]), tile == TileMap.EMPTY ? 0 : tile + 1);
                if (tile != TileMap.EMPTY) {
                    assertEquals(
                            map.solidTiles().contains(tile + 1),
                            read.map()
                                    .properties(tile)
                                    .get("class")
                                    .asString("")
                                    .equals("solid"));
                }
            }
        }
    }

    private static List<Object> outline(MapFile map) throws AssetException {
        List<Object> parts = new ArrayList<>(List.of(map.size(), map.solidTiles()));
        for (Layer layer : map.layers()) {
            parts.addAll(List.of(layer.name(), layer.visible(), layer.holdsTiles() ? layer.cells() : ""));
            layer.objects()
                    .forEach(object ->
                            parts.addAll(List.of(object.id(), object.type(), object.gid(), object.properties())));
        }
        return parts;
    }
}
