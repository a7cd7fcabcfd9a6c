package vblank.games.slapring.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class PerformanceTest {
    private static final Threat GLOVE = new Threat(Prop.GLOVE, Prop.NONE);

    /** An act, run until a given threat is so many ticks from landing. The understudy deals with the others. */
    private static Performance facing(int act, Predicate<Threat> wanted, int ticksToLanding) {
        for (int seed = 0; seed < 100; seed++) {
            Performance show = new Performance(Act.numbered(act), new Career(), seed);
            while (show.ending() == Performance.Ending.NOT_YET) {
                if (!wanted.test(show.troupe.coming(0))) {
                    if (show.ticksToLanding() == 0) show.press(Understudy.choose(show));
                } else if (show.ticksToLanding() == ticksToLanding) {
                    return show;
                }
                show.tick();
            }
        }
        throw new AssertionError("no such threat in act " + act);
    }

    private static Verdict verdict(Performance show) {
        for (int tick = 0; tick < 1_000; tick++) {
            Optional<Verdict> verdict = show.tick();
            if (verdict.isPresent()) return verdict.get();
        }
        throw new AssertionError("no verdict");
    }

    private static Verdict answer(Performance show, Move move) {
        show.press(move);
        return verdict(show);
    }

    private static Performance playOut(int act, int seed, Consumer<Performance> player) {
        Performance show = new Performance(Act.numbered(act), new Career(), seed);
        while (show.ending() == Performance.Ending.NOT_YET) {
            player.accept(show);
            show.tick();
        }
        return show;
    }

    @Test
    void theCastGrowsFromThreeToTwelve() {
        for (Act act : Act.ALL) {
            assertEquals(act.number() + 2, act.cast().size());
            assertEquals(act.number(), act.star().firstAct);
        }
        assertEquals(10, Act.ALL.size());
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
            assertEquals(move == Move.DUCK ? List.of() : List.of(move == Move.PASS ? 1 : 2), slapped);
        }
    }

    @Test
    void eachPropCostsAToothForOneMoveAndAPincerForAllButDucking() {
        Map<Prop, Move> beaten = Map.of(Prop.PIE, Move.PASS, Prop.FISH, Move.BLOCK, Prop.BOOT, Move.DUCK);
        for (Move move : Move.values()) {
            beaten.forEach((prop, wrong) -> {
                Performance show = facing(10, new Threat(prop, Prop.NONE)::equals, 0);
                answer(show, move);
                assertEquals(move == wrong ? Career.TEETH - 1 : Career.TEETH, show.career.teeth());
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
    void mashingTheKeysGetsNoLaughsAndSoTheHook() {
        Performance show = playOut(2, 0, masher -> masher.press(Move.DUCK));
        assertEquals(0, show.laughs());
        assertEquals(Performance.Ending.HOOKED, show.ending());
    }

    @Test
    void standingStillLosesEveryToothButNotInTheWarmUp() {
        assertEquals(Performance.Ending.TOOTHLESS, playOut(2, 0, idle -> {}).ending());
        Performance warmUp = new Performance(Act.numbered(1), new Career(), 0);
        for (int tick = 0; tick < 20_000; tick++) warmUp.tick();
        assertEquals(Performance.Ending.NOT_YET, warmUp.ending());
        assertEquals(Career.TEETH, warmUp.career.teeth());
    }

    @Test
    void everyActCanBeWonUnhurtAndSpeedsUp() {
        for (Act act : Act.ALL) {
            for (int seed = 0; seed < 30; seed++) {
                Performance show = playOut(act.number(), seed, playing -> {
                    assertEquals(Career.TEETH, playing.career.teeth());
                    if (playing.ticksToLanding() == 0) playing.press(Understudy.choose(playing));
                });
                assertEquals(Performance.Ending.APPLAUSE, show.ending());
                assertEquals(!act.isWarmUp(), show.beatTicks() < act.beatTicks());
            }
        }
    }

    @Test
    void theLaneIsExactForTheNextTwoBeatsWhateverHarryDoes() {
        Random random = new Random(3);
        for (Act act : Act.ALL) {
            Troupe troupe = new Troupe(act, random.nextInt());
            for (int beat = 0; beat < 2_000; beat++) {
                List<Threat> promised = List.of(troupe.coming(1), troupe.coming(2));
                Swing swing = new Swing(random.nextBoolean() ? Way.LEFT : Way.RIGHT, Prop.FISH);
                troupe.beat(random.nextBoolean() ? List.of(swing) : List.of());
                assertEquals(promised, List.of(troupe.coming(0), troupe.coming(1)), "act " + act.number());
            }
        }
    }
}
