package vblank.games.slapring.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Who wins the show: those who read the ring, and nobody else. */
class DifficultyTest {
    private static final int SEEDS = 20;

    private static Performance playOut(int act, int seed, Career career, Consumer<Performance> player) {
        Performance show = new Performance(Act.numbered(act), career, seed);
        while (show.ending() == Performance.Ending.NOT_YET) {
            player.accept(show);
            show.tick();
        }
        return show;
    }

    /** Every pattern of one to three moves, of which some are the same pattern begun at another place. */
    private static List<List<Move>> patterns() {
        List<List<Move>> patterns = new ArrayList<>();
        for (Move first : Move.values()) {
            for (Move second : Move.values()) {
                patterns.add(List.of(first, second));
                for (Move third : Move.values()) patterns.add(List.of(first, second, third));
            }
        }
        return patterns;
    }

    @Test
    void mashingAnyKeyGetsNoLaughsAndLosesTheSecondAct() {
        for (Move move : Move.values()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                Performance show =
                        playOut(2, seed, new Career(), masher -> masher.harry().press(move));
                assertEquals(0, show.harry().laughs());
                assertNotEquals(Performance.Ending.APPLAUSE, show.ending());
            }
        }
    }

    @Test
    void everyFixedPatternOnEveryBeatLosesTheSecondAct() {
        for (List<Move> pattern : patterns()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                Performance show = playOut(2, seed, new Career(), playing -> {
                    Move move = pattern.get(playing.troupe.beats() % pattern.size());
                    if (playing.ticksToLanding() == 0) playing.harry().press(move);
                });
                assertNotEquals(Performance.Ending.APPLAUSE, show.ending(), pattern + " with seed " + seed);
            }
        }
    }

    @Test
    void aFixedPatternTimedToEachSlapButBlindToItsPropSeldomGetsPastTheThirdAct() {
        for (List<Move> pattern : patterns()) {
            int through = 0;
            for (int seed = 0; seed < SEEDS; seed++) {
                Career career = new Career();
                Consumer<Performance> blind = playing -> {
                    Performer harry = playing.harry();
                    Move move = pattern.get(harry.verdicts() % pattern.size());
                    if (playing.ticksToLanding() == 0 && !harry.threat().isEmpty()) harry.press(move);
                };
                if (playOut(2, seed, career, blind).ending() == Performance.Ending.APPLAUSE
                        && playOut(3, seed, career, blind).ending() == Performance.Ending.APPLAUSE) through++;
            }
            assertTrue(through <= SEEDS / 10, pattern + " got through " + through + " times");
        }
    }

    @Test
    void aPersonWhoReadsTheRingWinsTheWholeShow() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Career career = new Career();
            for (Act act : Act.ALL) {
                Performance show = Person.playOut(new Performance(act, career, 16 * seed + act.number()), seed);
                assertEquals(Performance.Ending.APPLAUSE, show.ending(), "act " + act.number() + ", seed " + seed);
                assertEquals(!act.isWarmUp(), show.hurry() > 0);
            }
        }
    }

    @Test
    void theWarmUpIsShortAndCannotBeLost() {
        Performance idle = new Performance(Act.numbered(1), new Career(), 0);
        for (int tick = 0; tick < 20_000; tick++) idle.tick();
        assertEquals(Performance.Ending.NOT_YET, idle.ending());
        assertEquals(Career.TEETH, idle.harry().career.teeth());

        Performance played = Person.playOut(new Performance(Act.numbered(1), new Career(), 0), 0);
        assertTrue(played.troupe.beats() * played.beatTicks() < 20 * 60, played.troupe.beats() + " beats");
        assertEquals(
                Performance.Ending.TOOTHLESS,
                playOut(2, 0, new Career(), still -> {}).ending());
    }

    @Test
    void theSecondActAlwaysBringsEveryProp() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Set<Prop> faced = EnumSet.noneOf(Prop.class);
            playOut(2, seed, new Career(), playing -> {
                Performer harry = playing.harry();
                if (playing.ticksToLanding() != 0 || harry.threat().isEmpty()) return;
                faced.add(harry.threat().fromLeft());
                faced.add(harry.threat().fromRight());
                harry.press(Understudy.choose(harry.crowd, harry.threat()));
            });
            assertTrue(faced.containsAll(List.of(Prop.PIE, Prop.FISH, Prop.BOOT)), seed + ": " + faced);
        }
    }
}
