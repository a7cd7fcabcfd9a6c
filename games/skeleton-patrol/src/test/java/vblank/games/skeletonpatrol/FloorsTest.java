package vblank.games.skeletonpatrol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.rules.Door;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Exit;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.kit.EventQueue;
import vblank.kit.World;

class FloorsTest {
    @Test
    void everyFloorIsWiderThanTheScreenAndHasAKeyForEachDoor() throws IOException {
        for (Floor floor : Floor.ALL) {
            Dungeon dungeon = dungeon(floor);
            World world = dungeon.world();
            long keys = world.list(Loot.class).stream()
                    .filter(loot -> loot.kind() == Loot.Kind.KEY)
                    .count();
            long keepers = world.list(Enemy.class).stream()
                    .filter(enemy -> enemy.kind() == Enemy.Kind.CAPTAIN || enemy.kind() == Enemy.Kind.KING)
                    .count();

            assertEquals(world.count(Door.class), keys + keepers, floor.name());
            assertEquals(1, world.count(Exit.class), floor.name());
            assertTrue(dungeon.maze().columns() * Maze.CELL > 2 * Screen.WIDTH, floor.name());
        }
    }

    @Test
    void aHeroWhoStandsWhereSheArrivedIsSafe() throws IOException {
        for (Floor floor : Floor.ALL) {
            Dungeon dungeon = dungeon(floor);

            for (int update = 0; update < 3600; update++) dungeon.update(List.of(Intent.REST), 1.0 / 60);

            assertEquals(Hero.HEARTS, dungeon.hero().hearts(), floor.name());
        }
    }

    private static Dungeon dungeon(Floor floor) throws IOException {
        return new Dungeon(
                Files.readString(Path.of("assets", floor.plan())), new Pack(), new EventQueue(), new Random(0));
    }
}
