package vblank.games.slapring.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class PerformanceTest {
    private static final Threat GLOVE = new Threat(Prop.GLOVE, Prop.NONE);

    /** An act, run until a given threat is so many ticks from landing. The understudy deals with the others. */
    private static Performance facing(int act, Predicate<Threat> wanted, int ticksToLanding) {
        for (int seed = 0; seed < 100; seed++) {
            Performance show = new Performance(Act.numbered(act), new Career(), seed);
            while (show.ending() == Performance.Ending.NOT_YET) {
                if (!wanted.test(show.harry().threat())) {
                    Threat other = show.harry().threat();
                    if (show.ticksToLanding() == 0 && !other.isEmpty())
                        show.harry().press(Understudy.choose(show.harry().crowd, other));
                } else if (show.ticksToLanding() == ticksToLanding) {
                    return show;
                }
                show.tick();
            }
        }
        throw new AssertionError("no such threat in act " + act);
    }

    private static Verdict answer(Performance show, Move move) {
        int before = show.harry().verdicts();
        show.harry().press(move);
        for (int tick = 0; tick < 100 && show.harry().verdicts() == before; tick++) show.tick();
        assertEquals(before + 1, show.harry().verdicts());
        return show.harry().lastVerdict();
    }

    @Test
    void theCastGrowsFromFourToTwelveOnFiveStages() {
        assertEquals(
                List.of(4, 6, 7, 8, 8, 9, 9, 10, 11, 12),
                Act.ALL.stream().map(act -> act.cast().size()).toList());
        assertEquals(
                List.of(Venue.values()),
                Act.ALL.stream().map(Act::venue).distinct().toList());
    }

    @Test
    void thePierRocksTheBeat() {
        Performance show = new Performance(Act.numbered(3), new Career(), 0);
        List<Integer> lengths = new ArrayList<>();
        while (show.troupe.beats() < 4) {
            if (show.ticksIntoBeat() == 0) lengths.add(show.beatTicks());
            show.tick();
        }
        assertEquals(List.of(44, 44, 36, 36), lengths);
    }

    @Test
    void aMoveAtThinAirCostsLaughsButNoTooth() {
        Verdict verdict = answer(facing(2, Threat::isEmpty, 0), Move.PASS);
        assertEquals(-2, verdict.laughs());
        assertFalse(verdict.hurts());
    }

    @Test
    void aHitAndPoorTimingEachCostAStar() {
        Performance show = facing(2, GLOVE::equals, 0);
        answer(show, Move.PASS);
        assertEquals(3, show.harry().rating().stars());
        while (show.harry().rating().isUnhurt()) show.tick();
        assertEquals(1, show.harry().rating().misses());
        assertEquals(2, new Rating(1, 70).stars());
        assertEquals(1, new Rating(1, 69).stars());
    }

    @Test
    void aMoveCountsInsideTheWindowAndIsPerfectNearTheBeat() {
        for (int ticks = 1 - Performance.LATE; ticks <= Performance.EARLY + 3; ticks++) {
            Verdict verdict = answer(facing(2, GLOVE::equals, ticks), Move.PASS);
            assertEquals(ticks > Performance.EARLY, verdict.hurts());
            assertEquals(Math.abs(ticks) <= Performance.PERFECT, verdict.perfect());
        }
    }

    @Test
    void aPassGoesOnABlockGoesBackAndADuckLeavesTheRing() {
        for (Move move : Move.values()) {
            Performance show = facing(1, GLOVE::equals, 0);
            answer(show, move);
            while (show.ticksIntoBeat() > 0) show.tick();
            List<Integer> slapped = show.troupe.inAir().stream().map(Slap::to).toList();
            assertEquals(move == Move.DUCK ? List.of() : List.of(move == Move.PASS ? 1 : 3), slapped);
        }
    }

    @Test
    void eachPropCostsAToothForOneMoveAndAPincerForAllButDucking() {
        Map<Prop, Move> beaten = Map.of(Prop.PIE, Move.PASS, Prop.FISH, Move.BLOCK, Prop.BOOT, Move.DUCK);
        for (Move move : Move.values()) {
            beaten.forEach((prop, wrong) -> {
                Performance show = facing(10, new Threat(prop, Prop.NONE)::equals, 0);
                answer(show, move);
                assertEquals(
                        move == wrong ? Career.TEETH - 1 : Career.TEETH,
                        show.harry().career.teeth());
            });
            assertEquals(
                    move != Move.DUCK,
                    answer(facing(10, Threat::isPincer, 0), move).hurts());
        }
    }

    @Test
    void twiceIsASetUpAThirdTimeIsStaleAndAChangeIsAPunchline() {
        Crowd crowd = new Crowd();
        List<Integer> laughs = new ArrayList<>();
        for (Move move : List.of(Move.BLOCK, Move.BLOCK, Move.BLOCK, Move.PASS, Move.PASS, Move.DUCK, Move.PASS)) {
            laughs.add(crowd.laughsFor(move, GLOVE, false));
            crowd.see(move);
        }
        assertEquals(List.of(2, 2, 0, 9, 3, 1, 3), laughs);
    }

    @Test
    void theLaneIsExactForTheNextTwoBeatsWhateverHarryDoes() {
        Random random = new Random(3);
        for (Act act : Act.ALL.subList(0, 2)) {
            Troupe troupe = new Performance(act, new Career(), random.nextInt()).troupe;
            for (int beat = 0; beat < 2_000; beat++) {
                List<Threat> promised = troupe.lane().subList(1, 3);
                Swing swing = new Swing(random.nextBoolean() ? Way.LEFT : Way.RIGHT, Prop.FISH);
                troupe.beat(Map.of(Troupe.HARRY, random.nextBoolean() ? List.of(swing) : List.of()));
                assertEquals(promised, troupe.lane().subList(0, 2), "act " + act.number());
            }
        }
    }
}
