package vblank.games.skeletonpatrol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.games.skeletonpatrol.rules.Door;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.games.skeletonpatrol.rules.Facing;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.rules.King;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.rules.Sword;
import vblank.games.skeletonpatrol.rules.Upgrade;
import vblank.kit.EventQueue;

/** Who gets through the dungeon: those who read the wind-ups, and nobody else. */
@Tag("slow")
class DifficultyTest {
    private static final int SEEDS = 8;
    private static final double STEP = 1.0 / 30;

    private static Dungeon floor(int depth, Pack pack, long seed) throws IOException {
        String plan = Files.readString(Path.of("assets", Floor.ALL.get(depth).plan()));
        return new Dungeon(plan, pack, new EventQueue(), new Random(seed));
    }

    private static void playOut(Dungeon dungeon, Supplier<Intent> player) {
        while (dungeon.fate() == Hero.Fate.PLAYING && dungeon.time() < 300) dungeon.update(List.of(player.get()), STEP);
    }

    /**
     * Finds its way as well as the autopilot does, and turns to any enemy in reach, but presses its buttons in a fixed
     * pattern: a letter an update, with z for the sword and x for the dash.
     */
    private static Supplier<Intent> masher(Dungeon dungeon, String pattern) {
        Hero hero = dungeon.hero();
        Autopilot guide = new Autopilot(dungeon, hero, new Random(0));
        return () -> {
            char key = pattern.charAt((int) Math.round(dungeon.time() / STEP) % pattern.length());
            Intent way = guide.travel();
            for (Enemy enemy : dungeon.world().all(Enemy.class)) {
                if (!hero.sees(enemy, Sword.REACH - 2)) continue;
                Facing to = Facing.of(enemy.x() - hero.x(), enemy.y() - hero.y());
                way = to == hero.facing() ? Intent.REST : new Intent(to.dx, to.dy, false, false);
            }
            return new Intent(way.dx(), way.dy(), key == 'z', key == 'x');
        };
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"z", "z....", "z..............", "z...x...", "z....z....z....x....", "zx", "z.........x........."
            })
    void mashingGetsThroughTheFirstRoomsButNotTheFirstFloor(String pattern) throws IOException {
        int lost = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Dungeon dungeon = floor(0, new Pack(), seed);
            playOut(dungeon, masher(dungeon, pattern));
            assertTrue(dungeon.world().count(Door.class) < 2, "she got through the first gate");
            if (dungeon.fate() == Hero.Fate.FALLEN) lost++;
        }
        assertTrue(lost >= (pattern.contains("x") ? SEEDS - 1 : SEEDS), "lost " + lost);
    }

    @Test
    void anAutopilotWithAPersonsReactionsClearsTheFirstFloorAtOnceAndWinsWithFewRetries() throws IOException {
        int firstTime = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Pack pack = new Pack();
            int retries = 0;
            for (int depth = 0; depth < Floor.ALL.size(); ) {
                Dungeon dungeon = floor(depth, pack.copy(), random.nextLong());
                playOut(dungeon, new Autopilot(dungeon, dungeon.hero(), random)::decide);
                if (dungeon.fate() == Hero.Fate.ESCAPED) {
                    pack = dungeon.pack();
                    buyTheDearest(pack, random);
                    depth++;
                } else {
                    retries++;
                    assertTrue(depth > 0 && retries <= 3, "seed " + seed + " on floor " + (depth + 1));
                }
            }
            if (retries == 0) firstTime++;
        }
        assertTrue(firstTime >= SEEDS / 2, firstTime + " wins with no retry");
    }

    @Test
    void theKingTakesThreePhasesAndHalfAMinuteEvenWithTheBestSword() throws IOException {
        Pack pack = new Pack();
        for (int depth = 0; !pack.buy(Upgrade.EDGE); depth++) {
            Dungeon dungeon = floor(depth, pack, 0);
            playOut(dungeon, new Autopilot(dungeon, dungeon.hero(), new Random(0))::decide);
        }
        EventQueue events = new EventQueue();
        Dungeon hall = new Dungeon(
                "............\n".repeat(2) + ".....Z......\n" + "............\n".repeat(3) + ".....@......\n",
                pack,
                events,
                new Random(0));
        List<King.Phase> phases = new ArrayList<>();
        events.subscribe(Event.KingChanged.class, changed -> phases.add(changed.phase()));
        Autopilot autopilot = new Autopilot(hall, hall.hero(), new Random(0));
        while (hall.world().count(King.class) > 0 && hall.time() < 120) {
            hall.update(List.of(autopilot.decide()), STEP);
            events.dispatch();
        }
        assertEquals(List.of(King.Phase.values()), phases);
        assertTrue(hall.time() > 30 && hall.time() < 120, hall.time() + " seconds");
    }

    private static void buyTheDearest(Pack pack, Random random) {
        List<Upgrade> wares = pack.wares(random);
        for (int row = wares.size() - 1; row >= 0; row--) {
            if (pack.buy(wares.get(row))) return;
        }
    }
}
