package vblank.cartridge.assets.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static vblank.cartridge.assets.TestFiles.art;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Assets;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.Palette;
import vblank.api.TileMap;
import vblank.cartridge.assets.TestFiles;

class TiledMapTest {
    private static final String DRAWN = "125.../34..../213112/434234";
    private static final String GROUND = "(?s)<data encoding=\"csv\">.*?</data>";

    private final TestFiles files = new TestFiles();

    @Test
    void aMapIsDrawnWithItsMarginsTransparentColourAndFlipsAndWithoutItsHiddenGroup() {
        Level level = files.assets().level("map");
        assertEquals(DRAWN, art(level));
        assertEquals(Palette.BLUE, level.background());
        assertEquals(9.5, level.properties().get("gravity").asDouble());
        assertEquals("one\ntwo", level.properties().get("story").asString());
        assertEquals(1, level.layer("SECRET").get(0, 0));
        assertEquals(new Level.Axis(3, 1, false, false), level.layers().get(1).across());
        assertEquals("front/secret", level.only("front").layers().get(0).name());
    }

    @ParameterizedTest
    @CsvSource({"0,12/34", "1,13/24", "2,34/12", "3,24/13", "4,21/43", "5,31/42", "6,43/21", "7,42/31"})
    void theDiagonalFlipComesFirstAndATileKeepsItsNumber(long flips, String expected) {
        TileMap ground = files.edit("map.tmx", "2147483649", String.valueOf(flips << 29 | 1L << 28 | 1))
                .assets()
                .level("map")
                .layer("ground");
        assertEquals(expected, art(ground.sprite(0, 1)));
        assertEquals(0, ground.get(0, 1));
    }

    @Test
    void everyEncodingOfALayerGivesTheSameCells() throws IOException {
        int[] ids = {1, 2, 0, 0x80000001, 0xA0000001, 1};
        ByteBuffer raw = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        var elements = new StringBuilder();
        for (int id : ids) {
            raw.putInt(id);
            elements.append(id == 0 ? "<tile/>" : "<tile gid='" + Integer.toUnsignedString(id) + "'/>");
        }
        var gzip = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(gzip)) {
            out.write(raw.array());
        }
        for (String data : List.of(
                ">" + elements,
                " encoding='base64'>\n " + Base64.getEncoder().encodeToString(raw.array()),
                " encoding='base64' compression='gzip'>" + Base64.getEncoder().encodeToString(gzip.toByteArray()))) {
            assertEquals(
                    DRAWN,
                    art(new TestFiles()
                            .edit("map.tmx", GROUND, "<data" + data + "</data>")
                            .assets()
                            .level("map")));
        }
    }

    @Test
    void aTileHasItsAnimationClassAndProperties() {
        TileMap ground = files.assets().level("map").layer("ground");
        assertEquals("5./..", art(ground.look(1, 0).at(0.099)));
        assertEquals("12/34", art(ground.look(1, 0).at(0.11)));
        assertEquals("5./..", art(ground.look(1, 0).at(0.16)));
        assertEquals("{deep=true, class=water}", ground.properties(1).toString());
    }

    @Test
    void anObjectTakesWhatItLacksFromItsTemplateAndIsPlacedByItsTopLeftCorner() {
        Level level = files.assets().level("map");
        LevelObject bat = level.object("bat");
        assertEquals(List.of(12.0, 2.0, 2.0), List.of(bat.x(), bat.y(), bat.width()));
        assertEquals("{speed=7, wings=2}", bat.properties().toString());
        assertEquals("34/12", art(bat.sprite().orElseThrow()));
        assertEquals(
                new LevelObject.Corner(3, -1.5), level.object("path").points().get(1));
        assertEquals(2, level.objects("things").size());
    }

    @Test
    void anInfiniteMapStartsAtItsFirstChunkAndALargeTileStandsOnItsCell() {
        Level level = files.assets().level("endless");
        assertEquals("12..../34..../.....1/.....3", art(level));
        assertEquals(4, level.layer("a").get(2, 1));
        LevelObject start = level.object("start");
        assertEquals(
                List.of(4.0, 2.0, "point", 3),
                List.of(
                        start.x(),
                        start.y(),
                        start.shape(),
                        start.properties().get("lives").asInt()));
        assertEquals("......./.00.00./.00.00./.......", art(level.layer("sky").sprite(0, 0)));
    }

    @Test
    void eachCallGivesALevelWithCellsOfItsOwn() {
        Assets assets = files.assets();
        Level changed = assets.level("map");
        changed.layer("ground").set(0, 1, TileMap.EMPTY);
        assertEquals("125.../34..../..3112/..4234", art(changed));
        assertEquals(DRAWN, art(assets.level("map")));
    }

    @Test
    void pathsAreRelativeToTheFileThatHoldsThemAndMayClimbWhileTheyStayInside() {
        files.with("Maps/deep.tmx", files.read("map.tmx"))
                .edit("Maps/deep.tmx", "set.tsx", "../SET.tsx")
                .edit("Maps/deep.tmx", "bat.tx", "x/../../bat.tx");
        assertEquals(DRAWN, art(files.assets().level("maps/deep")));
        assertEquals(7, files.assets().sprite("maps/../sheet.png").width());
    }

    @Test
    void aByteOrderMarkCrlfAndAnOldDoctypeMakeNoDifference() {
        files.edit("map.tmx", "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ");
        files.with("map.tmx", "\uFEFF\n" + new String(files.read("map.tmx"), UTF_8).replace("\n", "\r\n"));
        assertEquals(DRAWN, art(files.assets().level("map")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orthogonal     | round                                            | its orientation is "round"
            zlib           | lzma                                             | compressed with "lzma"
            zlib           | zstd                                             | cannot be unpacked
            name="Ground"  | mode="dissolve"                                  | no blend mode called "dissolve"
            set.tsx        | ../other.tsx                                     | outside the cartridge
            set.tsx        | C:/other.tsx                                     | outside the cartridge
            set.tsx        | sett.tsx                                         | Did you mean set.tsx
            set.tsx        | map.tmx                                          | as a tile set, which it is not
            <map           | <!DOCTYPE map [<!ENTITY e SYSTEM "set.tsx">]><map | declares XML entities
            1,2,0          | 1,3,0                                            | uses tile 3
            1,2,0,         | 1,2,                                             | does not have the 6 cells
            </map>         | ''                                               | its XML is broken
            width="3"      | width="5000"                                     | from 1 to 4096
            width="3" height="2" | width="4096" height="4096"                 | more than 4,194,304 cells
            tilewidth="2"  | tilewidth="wide"                                 | tilewidth should be a number
            """)
    void whatCannotBeReadIsAFaultThatNamesTheFileAndTheCause(String pattern, String replacement, String cause) {
        files.edit("map.tmx", pattern, replacement).assertFault(assets -> assets.level("map"), "map.tmx", cause);
    }

    @Test
    void nestingHasALimit() {
        files.edit("map.tmx", "</map>", "<group>".repeat(100) + "</group>".repeat(100) + "</map>")
                .assertFault(assets -> assets.level("map"), "map.tmx is nested more than 64 deep");
    }
}
