package vblank.games.slapring.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Threat;
import vblank.games.slapring.rules.Troupe;
import vblank.games.slapring.rules.Verdict;

/** The meters above the stage, and below it the lane of coming slaps and the three moves with their worth. */
public final class Dashboard {
    private static final int LANE_Y = Theatre.FRONT + 6;
    private static final int PIXELS_PER_BEAT = 28;
    private static final int METER_X = 49;
    private static final int METER_WIDTH = 60;
    private static final int KEYS_Y = 110;

    private Dashboard() {}

    public static void draw(Screen screen, Performance show) {
        drawMeters(screen, show);
        screen.fillRect(0, Theatre.FRONT, Screen.WIDTH, Screen.HEIGHT - Theatre.FRONT, Palette.BLACK);
        if (show.ending() != Performance.Ending.NOT_YET) return;
        drawLane(screen, show);
        drawKey(screen, show, Move.DUCK, 1);
        drawKey(screen, show, Move.BLOCK, 54);
        drawKey(screen, show, Move.PASS, 107);
    }

    private static void drawMeters(Screen screen, Performance show) {
        screen.fillRect(0, 0, Screen.WIDTH, 10, Palette.BLACK);
        for (int tooth = 0; tooth < Career.TEETH; tooth++) {
            screen.sprite(tooth < show.career.teeth() ? Art.TOOTH : Art.GAP, 1 + 7 * tooth, 1);
        }
        screen.text("Ha", METER_X - 11, 1, Palette.YELLOW);
        screen.fillRect(METER_X, 1, METER_WIDTH, 5, Palette.SLATE);
        screen.fillRect(
                METER_X, 1, Math.min(METER_WIDTH, METER_WIDTH * show.laughs() / show.act.goal()), 5, Palette.YELLOW);
        screen.fillRect(METER_X, 7, METER_WIDTH * show.beatsLeft() / Act.BEATS, 2, Palette.BLUE);
        if (show.career.multiplier() > 1) screen.text("×" + show.career.multiplier(), 112, 1, Palette.CYAN);
        String score = Integer.toString(show.career.score());
        screen.text(score, Screen.WIDTH - 1 - screen.textWidth(score), 1, Palette.WHITE);
    }

    /** Slaps slide in from the side that they will come from, and meet the ring in the middle on their beat. */
    private static void drawLane(Screen screen, Performance show) {
        screen.fillRect(0, LANE_Y, Screen.WIDTH, 1, Palette.SLATE);
        boolean onBeat = Math.abs(show.ticksToLanding()) <= Performance.PERFECT;
        screen.fillCircle(80, LANE_Y, 6, onBeat ? Palette.SLATE : Palette.BLACK);
        screen.circle(80, LANE_Y, 6, onBeat ? Palette.WHITE : Palette.YELLOW);
        for (int beats = Troupe.WARNING; beats >= (show.isSettled() ? 1 : 0); beats--) {
            int away =
                    Math.max(0, PIXELS_PER_BEAT * beats + PIXELS_PER_BEAT * show.ticksToLanding() / show.beatTicks());
            Threat threat = show.troupe.coming(beats);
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

    /** A move that would fail is struck out, and one that would be a punchline is lit. Pips count the set-up. */
    private static void drawKey(Screen screen, Performance show, Move move, int x) {
        Threat next = show.nextThreat();
        String name = move.key + " " + move.label;
        if (!next.allows(move)) {
            screen.text(name, x + 2, KEYS_Y + 1, Palette.SLATE);
            screen.fillRect(x + 1, KEYS_Y + 5, 50, 1, Palette.RED);
            return;
        }
        boolean punchline = show.crowd.reception(move, next) == Verdict.Kind.PUNCHLINE;
        int laughs = show.crowd.laughsFor(move, next, false);
        int ink = punchline ? Palette.BLACK : laughs == 0 ? Palette.GREY : Palette.WHITE;
        screen.fillRect(x, KEYS_Y, 52, 10, punchline ? Palette.YELLOW : laughs == 0 ? Palette.NAVY : Palette.SLATE);
        screen.text(name, x + 2, KEYS_Y + 1, ink);
        String worth = "+" + laughs;
        screen.text(worth, x + 50 - screen.textWidth(worth), KEYS_Y + 1, ink);
        for (int pip = 0; pip < show.crowd.seen(move); pip++)
            screen.fillRect(x + 36, KEYS_Y + 6 - 4 * pip, 3, 3, Palette.CYAN);
    }
}
