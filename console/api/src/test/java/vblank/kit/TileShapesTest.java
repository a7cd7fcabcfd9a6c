package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Json;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Corner;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;

/** A {@link TileCollider} among tiles of 8x8 that have collision shapes. */
class TileShapesTest {
    private static final String LEGEND = "#/L_o";
    private static final Tile RAMP = tile("polygon", 0, 8, 8, 0, 8, 8);
    private static final List<Tile> TILES = List.of(
            tile("rectangle"), RAMP, RAMP.posed(true, 0), tile("polygon", 0, 4, 8, 4, 8, 8, 0, 8), tile("ellipse"));

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 2.5, -0.7, -4})
    void aBoxWalksOverAHillAtFullSpeedWithItsFeetOnTheGround(double speed) {
        var hill = new TileCollider(map("........", ".../L...", "../##L..", "########"));
        Rect box = new Rect(speed > 0 ? 4 : 56, 18, 4, 6);
        for (int step = 0; step < 48 / Math.abs(speed); step++) {
            TileCollider.Move move = hill.move(box, speed, 0.1);
            assertEquals(box.x() + speed, move.box().x(), 1e-9);
            box = move.box();
            double fromPeak = Math.max(0, Math.max(box.x() - 32, 32 - box.right()));
            assertEquals(8 + Math.min(16, fromPeak), box.bottom(), 1e-4);
            assertTrue(move.hitFloor());
        }
    }

    @Test
    void aHalfTileIsSolidOnlyInItsHalfAndIsAWallFromTheSide() {
        var walls = new TileCollider(map("._.", "###"));
        assertEquals(4, walls.move(new Rect(10, -20, 2, 2), 0, 500).box().bottom());
        assertEquals(8, walls.move(new Rect(0, 6, 2, 2), 50, 0).box().right());
        assertFalse(walls.overlaps(new Rect(10, 2, 2, 2)));
        assertTrue(walls.overlaps(new Rect(10, 5, 1, 1)));
    }

    @Test
    void aOneWaySlopeIsPassedFromBelowAndStoodOnFromAbove() {
        var plank = new TileCollider(map("/"), tile -> false, tile -> true).withShapes();
        assertEquals(-10, plank.move(new Rect(2, 10, 2, 2), 0, -20).box().y());
        assertEquals(4, plank.move(new Rect(2, -10, 2, 2), 0, 20).box().bottom(), 1e-4);
    }

    @Test
    void noMoveEndsInsideAShape() {
        var random = new Random(3);
        var cave = new TileCollider(map("########", "#...o..#", "#._....#", "#.../L.#", "#L./##.#", "########"));
        Rect box = new Rect(9, 9, 3, 5);
        for (int step = 0; step < 5000; step++) {
            box = cave.move(box, random.nextGaussian() * 6, random.nextGaussian() * 6)
                    .box();
            assertFalse(cave.overlaps(box), box::toString);
            assertTrue(box.overlaps(new Rect(8, 8, 48, 32)), box::toString);
        }
    }

    private static TileMap map(String... rows) {
        int[] cells = String.join("", rows).chars().map(LEGEND::indexOf).toArray();
        return TileMap.of(TILES, 8, 8, rows[0].length(), cells, new Tile[0]);
    }

    private static Tile tile(String shape, int... corners) {
        List<Corner> points = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 2) points.add(new Corner(corners[i], corners[i + 1]));
        var object = new LevelObject("", "", "", "", 0, 0, 8, 8, 0, true, shape, points, Optional.empty(), Json.EMPTY);
        return new Tile(Tile.of(Sprite.art("1").scaled(8)).frames(), 0, 0, Json.EMPTY, List.of(object), Json.EMPTY);
    }
}
