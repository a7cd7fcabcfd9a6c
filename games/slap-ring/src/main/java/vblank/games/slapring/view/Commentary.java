package vblank.games.slapring.view;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Crowd;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Threat;
import vblank.games.slapring.rules.Verdict;

/** The words in the middle of the ring: how the last slap went, or what to do about the next. */
public final class Commentary {
    private static final int Y = 43;
    private static final List<String> VICTIMS =
            List.of("Ow!", "My wig!", "Refund!", "My soup!", "Mother!", "I'll sue!");
    private static final List<String> HECKLES = List.of("Seen it!", "Not again!", "Yawn.", "Get on with it!");

    private Commentary() {}

    public static void draw(Screen screen, Stage stage) {
        Performance show = stage.show;
        PlayerView harry = stage.players.get(0);
        Verdict verdict = show.act.isParty() ? null : harry.verdictWithin(45);
        if (!stage.isPlaying()) {
            String ending = switch (show.ending()) {
                case APPLAUSE -> show.act.isPractice() ? "For real!" : "Bravo!";
                case HOOKED -> "Yoink!";
                default -> "Oof!";
            };
            Theatre.STYLE.outlinedText(screen, ending, 80, Y, Palette.YELLOW, 2);
        } else if (show.act.isPractice()) {
            boolean now = !show.harry().threat().isEmpty() && show.ticksToLanding() <= Performance.EARLY + 6;
            say(
                    screen,
                    show.lesson().icon + " " + show.lesson().label,
                    now ? "Now!" : "as it lands",
                    now ? Palette.YELLOW : Palette.WHITE);
        } else if (stage.sinceSpeedUp < 50) {
            say(screen, "Faster!", "", Palette.PINK);
        } else if (verdict != null) {
            drawVerdict(screen, verdict, stage.age - harry.sinceVerdict);
            if (harry.sinceVerdict > 24) drawVictim(screen, verdict, stage.age - harry.sinceVerdict);
        } else if (show.troupe.beats() < 2) {
            say(screen, show.act.isParty() ? "Party" : "Act " + show.act.number(), "Places!", Palette.WHITE);
        } else if (show.beatsLeft() <= PlayerView.HOOK_BEATS) {
            say(screen, show.act.isParty() ? "Last laughs!" : "The hook!", show.beatsLeft() + " beats", Palette.ORANGE);
        } else if (show.act.isWarmUp()) {
            boolean now = !show.harry().threat().isEmpty() && show.ticksToLanding() <= Performance.EARLY + 6;
            if (now) say(screen, "Now!", "", Palette.YELLOW);
            else say(screen, "Wait…", tip(show.harry().crowd), Palette.GREY);
        }
    }

    /** Leads a beginner through the rule of three. */
    private static String tip(Crowd crowd) {
        for (Move move : Move.values()) {
            if (crowd.seen(move) > 0) return crowd.seen(move) == 1 ? move.label + " again" : "then switch!";
        }
        return "";
    }

    /** The few words that a party has room for: a player's last verdict, or else his number. */
    static String call(PlayerView player, boolean practice) {
        Verdict verdict = player.verdictWithin(36);
        if (practice && player.performer.hasLearnt()) return "Got it!";
        if (verdict == null) return player.performer.name();
        return switch (verdict.kind()) {
            case GAG, SET_UP -> "+" + verdict.laughs();
            case PUNCHLINE -> "★ +" + verdict.laughs();
            case STALE -> "Seen it!";
            case RUSHED, TOO_EARLY -> "Early!";
            case TOO_LATE -> "Late!";
            case WHIFF -> "Thin air!";
            case WRONG_MOVE -> "Wrong!";
        };
    }

    private static void drawVerdict(Screen screen, Verdict verdict, int pick) {
        String laughs = (verdict.perfect() ? "Perfect +" : "+") + verdict.laughs();
        switch (verdict.kind()) {
            case GAG -> say(screen, "Ha!", laughs, Palette.WHITE);
            case SET_UP -> say(screen, "Set up…", laughs, Palette.CYAN);
            case PUNCHLINE -> say(screen, "PUNCHLINE!", laughs, Palette.YELLOW);
            case STALE -> say(screen, HECKLES.get(pick % HECKLES.size()), "Switch move", Palette.GREY);
            case RUSHED -> say(screen, "Rushed!", "Press once", Palette.GREY);
            case WHIFF -> say(screen, "Thin air!", "Wait for a slap", Palette.GREY);
            case TOO_EARLY -> say(screen, "Too early!", "", Palette.PINK);
            case TOO_LATE -> say(screen, "Too late!", "", Palette.PINK);
            case WRONG_MOVE -> drawLesson(screen, verdict.threat());
        }
    }

    /** Someone in the stalls is hit by what Harry ducked. */
    private static void drawVictim(Screen screen, Verdict verdict, int pick) {
        if (verdict.hurts() || verdict.move() != Move.DUCK || verdict.threat().isEmpty()) return;
        int x = 80 + 52 * verdict.threat().swing().way().step;
        Theatre.bubble(screen, VICTIMS.get(pick % VICTIMS.size()), x, 86, Palette.PINK, Palette.BLACK);
    }

    private static void drawLesson(Screen screen, Threat threat) {
        Prop prop = threat.swing().prop();
        if (threat.isPincer()) say(screen, "Two at once?", "Duck!", Palette.PINK);
        else if (prop == Prop.PIE) say(screen, "You can't", "pass a pie!", Palette.PINK);
        else if (prop == Prop.FISH) say(screen, "You can't", "block a fish!", Palette.PINK);
        else say(screen, "You can't", "duck a boot!", Palette.PINK);
    }

    private static void say(Screen screen, String first, String second, int colour) {
        Theatre.bubble(screen, first, 80, Y, colour, Palette.BLACK);
        if (!second.isEmpty()) Theatre.bubble(screen, second, 80, Y + 9, Palette.BLACK, colour);
    }
}
