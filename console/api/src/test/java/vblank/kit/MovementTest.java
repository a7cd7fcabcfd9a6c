package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.kit.Stubs.assertRefused;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.kit.TileCollider.Move;

/** Boxes against tiles, the following camera and easing. */
class MovementTest {
    private static final Sprite TILE = Sprite.art("1").scaled(8);
    private static final TileMap MAP = TileMap.art(List.of(TILE, TILE), """
            ########
            #......#
            #.-..#.#
            #......#
            ########
            """, "#-");
    private final TileCollider walls = new TileCollider(MAP, tile -> tile == 0, tile -> tile == 1);

    @Test
    void noSpeedCarriesABoxThroughAWall() {
        Rect box = new Rect(10, 17, 6, 6);
        assertEquals(new Move(new Rect(34, 17, 6, 6), false, true, false, false), walls.move(box, 1e300, 0));
        assertEquals(new Move(new Rect(8, 8, 6, 6), true, false, true, false), walls.move(box, -1e9, -1e9));
        assertEquals(
                new Rect(-6, 0, 6, 6),
                walls.move(new Rect(-1e6, 0, 6, 6), 1e12, 0).box());
    }

    @Test
    void aBoxSlidesAlongTheFloorAndStandsOnItEveryUpdate() {
        Rect box = new Rect(8, 24.3, 5.1, 7.7);
        for (int step = 0; step < 100; step++) {
            Move move = walls.move(box, 0.3, 0.01);
            assertTrue(move.hitFloor() && !move.hitRight());
            box = move.box();
        }
        assertEquals(38, box.x(), 1e-9);
    }

    @Test
    void aOneWayPlatformStopsOnlyAFall() {
        Move up = walls.move(new Rect(17, 26, 6, 6), 0, -17);
        assertEquals(9, up.box().y());
        assertEquals(10, walls.move(up.box(), 0, 17).box().y());
    }

    @Test
    void aBoxNeverEndsInAWallButCanLeaveOne() {
        Random random = new Random(1);
        Rect box = new Rect(9, 9, 6.3, 7.9);
        for (int step = 0; step < 20_000; step++) {
            box = walls.move(box, 9 * random.nextGaussian(), 9 * random.nextGaussian())
                    .box();
            assertFalse(walls.overlaps(box), box::toString);
            assertTrue(new Rect(0, 0, 64, 40).contains(box.x(), box.y()));
        }
        assertTrue(walls.overlaps(new Rect(4, 9, 6, 6)));
        assertEquals(14, walls.move(new Rect(4, 9, 6, 6), 10, 0).box().x());
        assertRefused(
                IllegalArgumentException.class, "dy must be", () -> walls.move(new Rect(0, 0, 1, 1), 0, Double.NaN));
    }

    @Test
    void theCameraWaitsInItsDeadZoneAndStaysInTheWorld() {
        FollowCamera camera = new FollowCamera().deadZone(20, 20).within(new Rect(0, 0, 400, 100));
        camera.follow(90, 60, 1);
        assertEquals(List.of(0, -10), List.of(camera.x(), camera.y()));
        camera.follow(95, 500, 1);
        assertEquals(List.of(5, -10), List.of(camera.x(), camera.y()));
        camera.follow(1000, 0, 1);
        assertEquals(240, camera.x());
    }

    @Test
    void theCameraLagsAlikeAtAnyTickRate() {
        for (int rate : new int[] {1, 30, 240}) {
            FollowCamera camera = new FollowCamera().lag(0.5);
            for (int step = 0; step < rate; step++) camera.follow(180, 60, 1.0 / rate);
            assertEquals(75, camera.view().x(), 1e-9);
        }
    }

    @Test
    void everyEasingRunsFromStartToEndWithoutAJump() {
        for (Easing easing : Easing.values()) {
            assertEquals(List.of(3.0, 9.0), List.of(easing.between(3, 9, -1), easing.between(3, 9, 2)));
            for (int step = 0; step < 1000; step++) {
                assertEquals(easing.at(step / 1000.0), easing.at((step + 1) / 1000.0), 0.02, easing.name());
            }
        }
        assertEquals(List.of(0.25, 0.75, 0.5), List.of(Easing.IN.at(0.5), Easing.OUT.at(0.5), Easing.IN_OUT.at(0.5)));
        assertEquals(1.1, Easing.BACK.at(0.58), 0.001);
    }
}
