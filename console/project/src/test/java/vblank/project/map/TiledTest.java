package vblank.project.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Grid;
import vblank.project.art.Pose;
import vblank.project.art.Sketcher;
import vblank.project.art.TestProject;
import vblank.project.art.Tool;
import vblank.project.sprite.Inks;

/** Asks Tiled itself, where Debian's package of it is installed. */
@Tag("slow")
class TiledTest {
    private static final Path EXAMPLES = Path.of("/usr/share/doc/tiled/examples");

    @TempDir
    Path folder;

    @BeforeEach
    void needsTiled() {
        assumeTrue(Files.exists(Path.of("/usr/bin/tmxrasterizer")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "desert.tmx",
                "sewers.tmx",
                "rpg/island.tmx",
                "perspective_walls.tmx",
                "hexagonal-mini.tmx",
                "isometric_grass_and_water.tmx"
            })
    void anExampleChangedByOneTileDiffersByThatTile(String name) throws Exception {
        assumeTrue(Files.exists(EXAMPLES.resolve(name)));
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            for (Path file : files.skip(1).toList()) Files.copy(file, folder.resolve(EXAMPLES.relativize(file)));
        }
        BufferedImage before = rasterise(name);
        var project = new TestProject(folder);
        var map = new MapFile(project.folder, name);
        Layer layer = map.layers().get(0);
        Grid cells = layer.cells();
        int changed = IntStream.range(cells.cells().length / 3, cells.cells().length)
                .filter(i -> cells.cells()[i] != Grid.EMPTY)
                .findFirst()
                .orElseThrow();
        cells.cells()[changed] = Gid.plain(cells.cells()[changed]) == 2 ? 3 : 2;
        layer.cells(cells);
        Rectangle cell =
                new LevelPicture(map.level()).cells(layer).pixels(changed % cells.width(), changed / cells.width());
        assertEquals(Optional.empty(), project.write(map.changes()).documents.sync());

        Rectangle differs = difference(before, rasterise(name));
        assertFalse(differs.isEmpty());
        // A tile may be larger than its cell, and Tiled widens its picture to hold what overhangs.
        Dimension tile = map.tileSets().get(0).tileSize();
        assertTrue(differs.width <= tile.width && differs.height <= tile.height, differs.toString());
        assertTrue(!tile.equals(map.tileSize()) || cell.contains(differs), differs + " is outside " + cell);
    }

    @Test
    void tiledOpensTheStudiosMapsAndDrawsThemAsTheStudioDoes() throws Exception {
        var project = new TestProject(folder);
        project.write(StarterTiles.withMap(project.folder, "cave", new Dimension(9, 9), new Dimension(8, 8)));
        var map = new MapFile(project.folder, "cave.tmx");
        var random = new Random(1);
        for (int i = 0; i < 80; i++) MapFileTest.change(map, random);
        map.resize(new Rectangle(9, 9));
        Layer front = map.addLayer("front", true);
        front.cells(new Sketcher(front.cells(), map.tileSets().get(0).terrains().get(0))
                .drag(Tool.ELLIPSE, 1, 1, 7, 7)
                .drawing
                .shown());
        front.cells(Gid.pose(front.cells(), Pose.TURN));
        map.addObject(map.addLayer("coins", false), new Rectangle(8, 8, 8, 8)).property("key", "gold");
        map.layers().forEach(layer -> layer.visible(layer.holdsTiles()));
        project.write(map.changes()).documents.sync();

        var picture = new LevelPicture(map.level());
        Grid ours = Inks.read(picture.draw(picture.bounds())).map(picture.inks()::argb);
        assertTrue(Arrays.stream(ours.cells()).distinct().count() > 3);
        assertArrayEquals(
                ours.cells(), rasterise("cave.tmx").getRGB(0, 0, ours.width(), ours.height(), null, 0, ours.width()));

        run("tiled", "--embed-tilesets", "--export-map", "json", "cave.tmx", "saved.tmj");
        var saved = new MapFile(new TestProject(folder).folder, "saved.tmj");
        assertEquals(map.solidTiles(), saved.solidTiles());
        assertEquals("ground", saved.tileSets().get(0).terrains().get(0).name());
        assertEquals(objects(map), objects(saved));
    }

    private static List<Object> objects(MapFile map) throws AssetException {
        return map.level().objects().stream()
                .<Object>map(each -> List.of(
                        each.type(), each.x(), each.y(), each.properties().get("key")))
                .toList();
    }

    private static Rectangle difference(BufferedImage one, BufferedImage other) {
        assertEquals(one.getRaster().getBounds(), other.getRaster().getBounds());
        var box = new Rectangle(-1, -1);
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                if (one.getRGB(x, y) != other.getRGB(x, y)) box.add(new Rectangle(x, y, 1, 1));
            }
        }
        return box;
    }

    private BufferedImage rasterise(String map) throws Exception {
        run("tmxrasterizer", "--no-smoothing", map, "drawn.png");
        return ImageIO.read(folder.resolve("drawn.png").toFile());
    }

    private void run(String... command) throws Exception {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(Map.of("QT_QPA_PLATFORM", "offscreen", "HOME", folder.toString()));
        Process tiled = builder.start();
        String said = new String(tiled.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, tiled.waitFor(), said);
    }
}
