package vblank.games.slapring.view;

import java.util.List;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Comic;

/**
 * What is said of an act before it starts.
 *
 * @param advice what is new, in up to three lines
 */
public record Bill(Comic star, String joke, String advice) {
    private static final List<Bill> ALL = List.of(
            new Bill(
                    Comic.FLAN,
                    "Two stars. Both\nof them circling\nyour head.",
                    "Pass, block or duck on the beat.\nYou can't pass a pie. Same, same,\ndifferent: a punchline!"),
            new Bill(
                    Comic.COD,
                    "Only here for\nthe halibut. Has\nbrought Tex.",
                    "You can't block a fish or duck a\nboot. Two at once? Duck!\nNow a miss costs a tooth."),
            new Bill(
                    Comic.NOPE,
                    "Has never let\nanything go.",
                    "He sends slaps back. No lane now:\nwatch your two neighbours.\nThe pier rocks the beat."),
            new Bill(
                    Comic.DITTO,
                    "Repeats himself.\nRepeats himself.",
                    "He turns one slap into two.\nDuck to thin them out. Fill the\nmeter in time, or get the hook."),
            new Bill(
                    Comic.TEX,
                    "Gets a kick out\nof show business.",
                    "The ring swings, and you with it.\nEight in a row raises your\nscore multiplier."),
            new Bill(
                    Comic.GRANNY,
                    "Undefeated\nsince 1931.",
                    "She sends them back too.\nPlan ahead: a pass is\nthe best punchline."),
            new Bill(
                    Comic.BALDY,
                    "Was to pay the\nelectricity bill.",
                    "The lights are out. You will see\neach slap only at the last."),
            new Bill(Comic.BOBO, "Has big shoes\nto fill.", "He doubles them too,\nand it is still dark."),
            new Bill(
                    Comic.HUSH,
                    "Declined to\ncomment.",
                    "He shuts slaps in a box that\nisn't there. Mind the gaps.\nThis stage swings and rocks."),
            new Bill(Comic.PRESTO, "Is this your carp?", "The grand finale!\nAnything may come\nout of that hat."));

    public static Bill of(Act act) {
        return ALL.get(act.number() - 1);
    }
}
