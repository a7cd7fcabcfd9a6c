package vblank.cartridge.assets.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.assets.palette.Colours;
import vblank.machine.model.NearestColour;

/** Random maps, drawn by us and by Tiled's own tmxrasterizer. CI installs it, in the package "tiled". */
@Tag("slow")
class TiledRasterizerTest {
    private static final Path RASTERIZER = Path.of("/usr/bin/tmxrasterizer");
    private static final String MAP = """
            <map version="1.8" width="6" height="5" tilewidth="8" tileheight="8" %s>
             <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" %s>%s<image source="noise.png"/></tileset>
             <tileset firstgid="101" name="b" tilewidth="8" tileheight="16"><image source="noise.png"/></tileset>
             <layer name="floor" width="6" height="5">%s</layer>
             <group name="g" %s>
              <imagelayer name="picture" offsetx="3" offsety="9"><image source="noise.png"/></imagelayer>
              <layer name="walls" width="6" height="5" %s>%s</layer>
              <objectgroup name="things" %s>%s</objectgroup>
             </group>
            </map>
            """;

    private final Random random = new Random(7);

    @TempDir
    Path folder;

    /**
     * The columns are attributes of the map, a tile set, a group and the layers in it, and the tile set's offset. On an
     * isometric map the editor sorts objects down the screen, as we do, but tmxrasterizer along the map's y axis.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', emptyValue = "", textBlock = """
            orientation='orthogonal'                          |``|``|``| 0
            orientation='orthogonal' renderorder='left-up'    |``|``| draworder='index' | 3
            orientation='orthogonal' renderorder='right-up'   | margin='1' spacing='2' | offsetx='2' | offsety='3' | -2
            orientation='orthogonal' renderorder='left-down'  | objectalignment='center' |``|``| 1
            orientation='orthogonal'                          | objectalignment='topright' | tintcolor='#ff8040' |``| 0
            orientation='orthogonal'                          |``| visible='0' |``| 0
            orientation='orthogonal' infinite='1'             |``|``|``| 0
            orientation='isometric'                           |``|``| draworder='index' | 0
            orientation='isometric'                           | objectalignment='left' | offsety='2' | draworder='index' | 2
            orientation='isometric' infinite='1'              |``|``| draworder='index' | 0
            orientation='staggered' staggeraxis='x' staggerindex='odd'  |``|``|``| 0
            orientation='staggered' staggeraxis='y' staggerindex='even' |``|``|``| 0
            orientation='staggered' staggeraxis='y' staggerindex='odd' infinite='1' |``|``|``| 0
            orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='4' |``|``|``| 0
            orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='2'  |``|``|``| 1
            """)
    void everyPixelIsTheEditors(String map, String set, String group, String layer, int offset) throws Exception {
        assumeTrue(Files.exists(RASTERIZER));
        boolean infinite = map.contains("infinite");
        int flips = map.contains("hexagonal") ? 6 : 7; // There, the third bit turns a tile by 60 degrees.
        String text = MAP.formatted(
                map,
                set,
                "<tileoffset x='%1$d' y='%1$d'/>".formatted(offset),
                cells(infinite, flips),
                group,
                layer,
                cells(infinite, flips),
                layer,
                Stream.generate(this::object).limit(8).collect(Collectors.joining()));
        // tmxrasterizer moves an infinite isometric map to the right by its stated height, which nothing else uses.
        text = infinite ? text.replaceFirst("height=\"5\"", "height='0'") : text;
        TestFiles files = new TestFiles().with("noise.png", noise()).with("a.tmx", text);
        Sprite ours = TestFiles.picture(files.assets().level("a").withObjects());
        assertEquals(TestFiles.art(rasterize(text, ours)), TestFiles.art(ours));
    }

    private String cells(boolean infinite, int flips) {
        String cells = Stream.generate(() -> random.nextInt(3) > 0 ? "0" : gid(flips))
                .limit(infinite ? 256 : 30)
                .collect(Collectors.joining(","));
        String chunk = "<chunk x='-16' y='-16' width='16' height='16'>%1$s</chunk>"
                + "<chunk x='0' y='0' width='16' height='16'>%1$s</chunk>";
        return "<data encoding='csv'>" + (infinite ? chunk.formatted(cells) : cells) + "</data>";
    }

    private String gid(int flips) {
        return String.valueOf(
                (long) (random.nextInt(8) & flips) << 29 | (random.nextInt(4) == 0 ? 101 : 1) + random.nextInt(2));
    }

    private String object() {
        return "<object gid='%s' x='%d' y='%d' width='%d' height='%d' rotation='%d'/>"
                .formatted(
                        gid(6),
                        2 * random.nextInt(24),
                        2 * random.nextInt(20),
                        8 << random.nextInt(2),
                        16,
                        90 * random.nextInt(4));
    }

    /** In the first sixteen colours, with holes. */
    private byte[] noise() throws IOException {
        var picture = new BufferedImage(24, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 24 * 16; i++) {
            picture.setRGB(i % 24, i / 24, random.nextInt(4) == 0 ? 0 : 0xFF000000 | Palette.rgb(random.nextInt(16)));
        }
        ImageIO.write(picture, "png", folder.resolve("noise.png").toFile());
        return Files.readAllBytes(folder.resolve("noise.png"));
    }

    /** The editor adds a margin for the offsets of layers, which is left out here. */
    private Sprite rasterize(String map, Sprite size) throws Exception {
        Files.writeString(folder.resolve("a.tmx"), map);
        var command = new ProcessBuilder(RASTERIZER.toString(), "--no-smoothing", "a.tmx", "a.png")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        assertEquals(0, command.start().waitFor(), Files.readString(folder.resolve("log")));
        BufferedImage drawn = ImageIO.read(folder.resolve("a.png").toFile());
        assertTrue(drawn.getWidth() - size.width() <= 5 && drawn.getHeight() - size.height() <= 12);
        var nearest = new NearestColour(Colours.DEFAULT.all());
        int[] pixels = drawn.getRGB(0, 0, size.width(), size.height(), null, 0, size.width());
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixels[i] >>> 24 < 128 ? Sprite.TRANSPARENT : nearest.to(pixels[i] & 0xFFFFFF);
        }
        return Sprite.of(size.width(), size.height(), pixels);
    }
}
