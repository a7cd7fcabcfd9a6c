package vblank.games.slapring.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartyTest {
    private static final int ROUNDS = 120;

    private static Performance party(int players, int seed) {
        return new Performance(Act.party(List.of(1, 2, 3, 4).subList(0, players), Venue.HALL), seed);
    }

    private static int[] wins(int players) {
        int[] wins = new int[players];
        for (int seed = 0; seed < ROUNDS; seed++) {
            Performance show = Person.playOut(party(players, seed), seed);
            for (Performer winner : show.winners()) wins[show.performers.indexOf(winner)]++;
        }
        return wins;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void equalPlayersWinAboutEquallyOften(int players) {
        for (int won : wins(players)) assertEquals(1.0 / players, (double) won / ROUNDS, 0.12);
    }

    @Test
    void aPracticeWaitsForEveryoneToMakeEachMoveAndCostsNoTeeth() {
        Performance show = new Performance(Act.practice(List.of(1, 2, 3)), 0);
        List<Move> taught = new ArrayList<>();
        while (show.ending() == Performance.Ending.NOT_YET) {
            if (!taught.contains(show.lesson())) taught.add(show.lesson());
            // The third player joins in late.
            for (Performer player : show.performers.subList(0, show.troupe.beats() < 8 ? 2 : 3)) {
                if (show.ticksToLanding() == 1 && !player.threat().isEmpty()) player.press(show.lesson());
            }
            assertTrue(show.troupe.beats() >= 8 || show.lesson() == Move.PASS);
            show.tick();
        }
        assertEquals(List.of(Move.PASS, Move.BLOCK, Move.DUCK), taught);
        assertTrue(show.troupe.beats() < 16);
        assertEquals(Career.TEETH, show.performers.get(2).career.teeth());
    }

    @Test
    void slapsGivenInOneBeatAllLandInOneBeatAndPerfectOnesChangeTheirProp() {
        Performance show = party(2, 0);
        while (show.harry().threat().isEmpty() || show.ticksToLanding() > 0) show.tick();
        List<Prop> sent = new ArrayList<>();
        for (Performer performer : show.performers) {
            boolean passes = performer.threat().allows(Move.PASS);
            performer.press(passes ? Move.PASS : Move.BLOCK);
            sent.add(0, passes ? Prop.PIE : Prop.FISH);
        }

        int beat = show.troupe.beats();
        while (show.troupe.beats() < beat + 2) show.tick();

        assertEquals(
                sent,
                show.performers.stream()
                        .map(each -> each.threat().swing().prop())
                        .toList());
    }

    @Test
    void idlePlayersWinNothing() {
        Performance show = party(2, 0);

        while (show.ending() == Performance.Ending.NOT_YET) show.tick();

        assertEquals(List.of(), show.winners());
    }
}
