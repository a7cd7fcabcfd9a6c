package vblank.games.slapring.view;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Crowd;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Threat;
import vblank.games.slapring.rules.Troupe;
import vblank.games.slapring.rules.Verdict;

/** The meters above the stage, and below it the three moves, with what beats each and what it is worth. */
public final class Dashboard {
    private static final int LANE_Y = Theatre.FRONT + 6;
    private static final int PIXELS_PER_BEAT = 28;
    private static final int METER_X = 49;
    private static final int METER_WIDTH = 60;
    private static final int KEYS_Y = 110;

    private static final Threat ANY_SLAP = new Threat(Prop.GLOVE, Prop.NONE);

    private Dashboard() {}

    public static void draw(Screen screen, Performance show) {
        screen.fillRect(0, 0, Screen.WIDTH, 10, Palette.BLACK);
        screen.fillRect(0, Theatre.FRONT, Screen.WIDTH, Screen.HEIGHT - Theatre.FRONT, Palette.BLACK);
        if (show.act.isPractice()) screen.centredText("Practice: try each move once", 80, 1, Palette.CYAN);
        else if (show.act.isParty()) drawPartyMeters(screen, show);
        else drawMeters(screen, show);
        if (show.ending() != Performance.Ending.NOT_YET) return;
        if (show.act.isPractice())
            screen.centredText("Each move fails against one thing", 80, KEYS_Y + 1, Palette.GREY);
        if (show.act.hasLane()) drawLane(screen, show);
        int x = 1;
        for (Move move : Move.values()) {
            if (show.act.isParty())
                drawRule(
                        screen,
                        move,
                        x,
                        move.icon + " " + move.label,
                        show.act.isPractice() && move == show.lesson() ? Palette.YELLOW : Palette.WHITE);
            else drawKey(screen, show, move, x);
            if (!show.act.isParty() && !show.act.hasLane()) drawRule(screen, move, x, "not", Palette.GREY);
            x += 53;
        }
    }

    /** Each player's teeth above the stage, and below it his laughs. */
    private static void drawPartyMeters(Screen screen, Performance show) {
        int width = Screen.WIDTH / show.performers.size();
        for (int player = 0; player < show.performers.size(); player++) {
            Performer performer = show.performers.get(player);
            int x = width * player + 1;
            int coat = Art.coat(performer.comic());
            screen.fillRect(x, 9, width - 2, 1, coat);
            drawTeeth(screen, performer, x + width / 2 - 18, 1);
            screen.fillRect(x, KEYS_Y, width - 2, 10, Palette.NAVY);
            screen.fillRect(x, KEYS_Y + 8, filled(width - 2, performer, show), 2, coat);
            screen.centredText(performer.name() + ": " + performer.laughs(), x + width / 2 - 1, KEYS_Y, coat);
        }
    }

    private static void drawTeeth(Screen screen, Performer performer, int x, int y) {
        for (int tooth = 0; tooth < Career.TEETH; tooth++) {
            screen.sprite(tooth < performer.career.teeth() ? Art.TOOTH : Art.GAP, x + 7 * tooth, y);
        }
    }

    private static int filled(int width, Performer performer, Performance show) {
        return Math.min(width, width * performer.laughs() / show.act.goal());
    }

    /** The prop that beats a move, struck out. It is a reminder, and says nothing of what is coming. */
    private static void drawRule(Screen screen, Move move, int x, String label, int colour) {
        int left = x + 19 - screen.textWidth(label) / 2;
        int middle = left + screen.textWidth(label) + 7;
        screen.text(label, left, LANE_Y - 3, colour);
        Art.drawProp(screen, move.beatenBy, middle, LANE_Y + 1, 1);
        screen.line(middle - 5, LANE_Y + 5, middle + 5, LANE_Y - 3, Palette.RED);
    }

    private static void drawMeters(Screen screen, Performance show) {
        Career career = show.harry().career;
        drawTeeth(screen, show.harry(), 1, 1);
        screen.text("Ha", METER_X - 11, 1, Palette.YELLOW);
        screen.fillRect(METER_X, 1, METER_WIDTH, 5, Palette.SLATE);
        screen.fillRect(METER_X, 1, filled(METER_WIDTH, show.harry(), show), 5, Palette.YELLOW);
        screen.fillRect(METER_X, 7, METER_WIDTH * show.beatsLeft() / Act.BEATS, 2, Palette.BLUE);
        if (career.multiplier() > 1) screen.text("×" + career.multiplier(), 112, 1, Palette.CYAN);
        String score = Integer.toString(career.score());
        screen.text(score, Screen.WIDTH - 1 - screen.textWidth(score), 1, Palette.WHITE);
    }

    /** Slaps slide in from the side that they will come from, and meet the ring in the middle on their beat. */
    private static void drawLane(Screen screen, Performance show) {
        screen.fillRect(0, LANE_Y, Screen.WIDTH, 1, Palette.SLATE);
        boolean onBeat = Math.abs(show.ticksToLanding()) <= Performance.PERFECT;
        screen.fillCircle(80, LANE_Y, 6, onBeat ? Palette.SLATE : Palette.BLACK);
        screen.circle(80, LANE_Y, 6, onBeat ? Palette.WHITE : Palette.YELLOW);
        for (int beats = Troupe.WARNING; beats >= (show.harry().isSettled() ? 1 : 0); beats--) {
            int away =
                    Math.max(0, PIXELS_PER_BEAT * beats + PIXELS_PER_BEAT * show.ticksToLanding() / show.beatTicks());
            Threat threat = show.troupe.lane().get(beats);
            drawCue(screen, threat.fromLeft(), 80 - away, 1, threat.isPincer());
            drawCue(screen, threat.fromRight(), 80 + away, -1, threat.isPincer());
        }
    }

    private static void drawCue(Screen screen, Prop prop, int x, int heading, boolean pincer) {
        if (prop == Prop.NONE) {
            screen.fillRect(x, LANE_Y - 2, 1, 5, Palette.SLATE);
            return;
        }
        if (pincer) screen.fillRect(x - 6, LANE_Y - 6, 13, 13, Palette.RED);
        Art.drawProp(screen, prop, x, LANE_Y, heading);
    }

    /** The next slap in the lane that Harry has yet to answer. */
    private static Threat nextInLane(Performance show) {
        List<Threat> lane = show.troupe.lane();
        for (int beats = show.harry().isSettled() ? 1 : 0; beats < lane.size(); beats++) {
            if (!lane.get(beats).isEmpty()) return lane.get(beats);
        }
        return ANY_SLAP;
    }

    /** A punchline is lit, and pips count the set-up. Only the warm-up strikes out a move that would fail. */
    private static void drawKey(Screen screen, Performance show, Move move, int x) {
        Threat next = show.act.isWarmUp() ? nextInLane(show) : ANY_SLAP;
        Crowd crowd = show.harry().crowd;
        String name = move.icon + " " + move.label;
        if (!next.allows(move)) {
            screen.text(name, x + 2, KEYS_Y + 1, Palette.SLATE);
            screen.fillRect(x + 1, KEYS_Y + 5, 50, 1, Palette.RED);
            return;
        }
        boolean punchline = crowd.reception(move, next) == Verdict.Kind.PUNCHLINE;
        int laughs = crowd.laughsFor(move, next, false);
        int ink = punchline ? Palette.BLACK : laughs == 0 ? Palette.GREY : Palette.WHITE;
        screen.fillRect(x, KEYS_Y, 52, 10, punchline ? Palette.YELLOW : laughs == 0 ? Palette.NAVY : Palette.SLATE);
        screen.text(name, x + 2, KEYS_Y + 1, ink);
        String worth = "+" + laughs;
        screen.text(worth, x + 50 - screen.textWidth(worth), KEYS_Y + 1, ink);
        for (int pip = 0; pip < crowd.seen(move); pip++)
            screen.fillRect(x + 36, KEYS_Y + 6 - 4 * pip, 3, 3, Palette.CYAN);
    }
}
