package vblank.games.slapring.rules;

import java.util.Arrays;
import java.util.List;

/**
 * One of the ten acts. Each adds a comedian.
 *
 * @param beatTicks the sixtieths of a second in a beat, until the band speeds up
 * @param slaps the stagehand keeps at least this many going
 * @param goal the laughs that end the act
 * @param advice what is new, for the bill before the act
 */
public record Act(int number, int beatTicks, int slaps, int goal, Comic star, String joke, String advice) {
    public static final List<Act> ALL = List.of(
            new Act(
                    1,
                    46,
                    1,
                    45,
                    Comic.HARRY,
                    "That's you. You\nhave the face\nfor this job.",
                    "Pass, block or duck on the beat.\nOne move twice, then another,\nis a punchline: triple laughs!"),
            new Act(
                    2,
                    42,
                    2,
                    75,
                    Comic.FLAN,
                    "Two stars. Both\nof them circling\nyour head.",
                    "You can't pass a pie.\nTwo slaps at once? Only duck.\nNow a miss costs a tooth."),
            new Act(
                    3,
                    40,
                    2,
                    95,
                    Comic.NOPE,
                    "Has never let\nanything go.",
                    "He sends slaps back.\nFill the laugh meter in time,\nor you get the hook."),
            new Act(
                    4,
                    38,
                    3,
                    120,
                    Comic.COD,
                    "Only here for\nthe halibut.",
                    "You can't block a fish.\nPerfect timing gets\none more laugh."),
            new Act(
                    5,
                    37,
                    3,
                    145,
                    Comic.DITTO,
                    "Repeats himself.\nRepeats himself.",
                    "He turns one slap into two.\nDuck to thin them out."),
            new Act(
                    6,
                    36,
                    4,
                    165,
                    Comic.TEX,
                    "Gets a kick out\nof show business.",
                    "You can't duck a boot.\nEight in a row raises your\nscore multiplier."),
            new Act(
                    7,
                    34,
                    5,
                    180,
                    Comic.GRANNY,
                    "Undefeated\nsince 1931.",
                    "She sends them back too.\nRead the lane and plan ahead:\na pass is the best punchline."),
            new Act(
                    8,
                    33,
                    5,
                    190,
                    Comic.BOBO,
                    "Has big shoes\nto fill.",
                    "He doubles them too.\nMore slaps for everyone!"),
            new Act(
                    9,
                    31,
                    6,
                    195,
                    Comic.HUSH,
                    "Declined to\ncomment.",
                    "He shuts slaps in a box that\nisn't there. Mind the gaps."),
            new Act(
                    10,
                    30,
                    7,
                    225,
                    Comic.PRESTO,
                    "Is this your carp?",
                    "The grand finale!\nAnything may come\nout of that hat."));

    /** The hook comes after this many beats. */
    public static final int BEATS = 120;

    public static Act numbered(int number) {
        return ALL.get(number - 1);
    }

    /** Who is on stage, by seat. */
    public List<Comic> cast() {
        return Arrays.stream(Comic.values())
                .filter(comic -> comic.firstAct <= number)
                .toList();
    }

    /** Nothing can be lost in the warm-up. */
    public boolean isWarmUp() {
        return number == 1;
    }

    public boolean isLast() {
        return number == ALL.size();
    }
}
