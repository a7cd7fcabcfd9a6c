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

    private static Performance party(int players, Ring.Flags flags, int seed) {
        return new Performance(Act.party(players, Venue.HALL), flags, seed);
    }

    private static int[] wins(int players, Ring.Flags flags) {
        int[] wins = new int[players];
        for (int seed = 0; seed < ROUNDS; seed++) {
            Performance show = Person.playOut(party(players, flags, seed), seed);
            for (Performer winner : show.leaders()) wins[show.performers.indexOf(winner)]++;
            assertEquals(flags == Ring.Flags.ONE, show.ambushes() > 0);
        }
        return wins;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void withTwoFlagsEqualPlayersWinAboutEquallyOften(int players) {
        for (int won : wins(players, Ring.Flags.TWO)) assertEquals(1.0 / players, (double) won / ROUNDS, 0.12);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void withOneFlagThePlayerWhoUpdatesFirstWinsNearlyAlways(int players) {
        assertTrue(wins(players, Ring.Flags.ONE)[0] > 0.8 * ROUNDS);
    }

    @Test
    void slapsGivenInOneBeatAllLandInOneBeatAndPerfectOnesChangeTheirProp() {
        Performance show = party(2, Ring.Flags.TWO, 0);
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
        assertEquals(1, show.beatsTogether());
    }

    @Test
    void playersWhoLoseTheirLastTeethTogetherDraw() {
        Performance show = party(2, Ring.Flags.TWO, 0);

        while (show.ending() == Performance.Ending.NOT_YET) show.tick();

        assertEquals(show.performers, show.leaders());
    }
}
