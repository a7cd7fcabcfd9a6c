package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the ten acts of the show, or a round of the party.
 *
 * @param number from 1, or 0 for a party and -1 for its practice
 * @param cast who is on stage, by seat
 * @param beatTicks the sixtieths of a second in a beat, until the band speeds up
 * @param slaps the stagehand keeps at least this many going
 * @param goal the laughs that end the act
 */
public record Act(int number, Venue venue, List<Comic> cast, int beatTicks, int slaps, int goal) {
    public static final List<Act> ALL = List.of(
            solo(1, Venue.HALL, 40, 1, 18),
            solo(2, Venue.HALL, 42, 3, 125),
            solo(3, Venue.PIER, 40, 3, 125),
            solo(4, Venue.PIER, 38, 3, 140),
            solo(5, Venue.BIG_TOP, 38, 4, 155),
            solo(6, Venue.BIG_TOP, 36, 4, 165),
            solo(7, Venue.CELLAR, 36, 5, 175),
            solo(8, Venue.CELLAR, 33, 6, 190),
            solo(9, Venue.PALACE, 35, 6, 190),
            solo(10, Venue.PALACE, 32, 7, 210));

    /** The hook comes after this many beats. */
    public static final int BEATS = 120;

    public static final int PARTY_GOAL = 120;

    /** The comedians whom pads 1 to 4 play. */
    public static final List<Comic> PLAYED = List.of(Comic.HARRY, Comic.GRANNY, Comic.BOBO, Comic.NOPE);

    private static Act solo(int number, Venue venue, int beatTicks, int slaps, int goal) {
        List<Comic> cast = new ArrayList<>();
        for (Comic comic : Comic.values()) {
            if (comic.firstAct <= number) cast.add(comic);
        }
        return new Act(number, venue, cast, beatTicks, slaps, goal);
    }

    public static Act numbered(int number) {
        return ALL.get(number - 1);
    }

    /** The players on these pads take the even seats, with a comedian who has no trick between each two. */
    public static Act party(List<Integer> pads, Venue venue) {
        List<Comic> cast = new ArrayList<>();
        for (int player = 0; player < pads.size(); player++) {
            cast.add(PLAYED.get(pads.get(player) - 1));
            cast.add(player % 2 == 0 ? Comic.BALDY : Comic.CHUMP);
        }
        return new Act(0, venue, cast, 34, pads.size(), PARTY_GOAL);
    }

    /** A slow round in which everyone tries each move. */
    public static Act practice(List<Integer> pads) {
        return new Act(-1, Venue.HALL, party(pads, Venue.HALL).cast(), 42, pads.size(), PARTY_GOAL);
    }

    public boolean isPractice() {
        return number < 0;
    }

    public int players() {
        return isParty() ? cast.size() / 2 : 1;
    }

    public boolean isParty() {
        return number <= 0;
    }

    /** Nothing can be lost in the warm-up. */
    public boolean isWarmUp() {
        return number == 1 || isPractice();
    }

    /** Whether a lane under the stage shows what is coming. After that, the player reads the ring. */
    public boolean hasLane() {
        return number == 1 || number == 2;
    }

    public boolean isLast() {
        return number == ALL.size();
    }
}
