package vblank.games.slapring.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Slap;
import vblank.games.slapring.rules.Verdict;

/** Draws the ring: the cast from the back to the front, and then the slaps in the air. */
public final class StageView {
    private static final int CENTRE_Y = 60;
    private static final int RADIUS_Y = 26;
    private static final int SWING_TICKS = 100;
    private static final int FOLLOW_THROUGH = 10;

    private final Screen screen;
    private final Stage stage;
    private final Performance show;
    private final int seats;

    /** How many seats the ring has turned by. */
    private final double turn;

    private StageView(Screen screen, Stage stage) {
        this.screen = screen;
        this.stage = stage;
        this.show = stage.show;
        this.seats = show.act.cast().size();
        // A party starts turned, so that its players stand from left to right and none is hidden at the back.
        double start = show.act.isParty() ? -1 : 0;
        double swing = 1.5 * StrictMath.sin((double) (stage.age - stage.sinceEnding) / SWING_TICKS);
        this.turn = show.act.venue().swings() ? start + swing : start;
    }

    public static void draw(Screen screen, Stage stage) {
        StageView view = new StageView(screen, stage);
        Backdrop.draw(screen, stage.show.act.venue(), stage.age);
        view.drawFloor();
        view.drawCast();
        if (stage.isPlaying()) {
            for (Slap slap : stage.show.troupe.inAir()) view.drawSlap(slap);
            view.drawCry();
        }
        Verdict verdict = stage.players.get(0).verdictWithin(40);
        boolean applause = stage.show.ending() == Performance.Ending.APPLAUSE;
        Theatre.audience(
                screen, applause ? 3 : verdict == null ? 0 : Math.min(3, (verdict.laughs() + 2) / 3), stage.age);
        if (applause) view.drawConfetti();
        else if (stage.show.act.isParty()) view.drawCalls();
    }

    /** A seat's column. A fraction lies between two seats. */
    private int x(double seat) {
        int radius = show.act.isParty() ? 56 : 33 + 3 * seats;
        return 80 + (int) Math.round(radius * StrictMath.sin(angle(seat)));
    }

    /** A seat's row. The ring tips from side to side where the beat lurches. */
    private int feet(double seat) {
        double beats = show.troupe.beats() + (double) show.ticksIntoBeat() / show.beatTicks();
        double tilt = show.act.venue().rocks() ? 4 * StrictMath.sin(beats * Math.PI / 2) : 0;
        return CENTRE_Y + (int) Math.round(RADIUS_Y * StrictMath.cos(angle(seat)) + tilt * StrictMath.sin(angle(seat)));
    }

    private double angle(double seat) {
        return 2 * Math.PI * (seat + turn) / seats;
    }

    private @Nullable PlayerView playerAt(int seat) {
        for (PlayerView player : stage.players) {
            if (player.performer.seat == seat) return player;
        }
        return null;
    }

    /** In the dark, a player sees as far as his neighbours. */
    private boolean isLit(int seat) {
        boolean near = show.act.isParty() || seat <= 1 || seat == seats - 1;
        return near || !show.act.venue().isDark() || !stage.isPlaying();
    }

    private void drawFloor() {
        for (PlayerView player : stage.players) {
            int x = x(player.performer.seat);
            int feet = feet(player.performer.seat);
            if (show.act.venue().isDark()) screen.fillTriangle(x, 0, x - 46, feet + 2, x + 46, feet + 2, Palette.NAVY);
            screen.fillEllipse(x - 14, feet - 4, 28, 7, Palette.GREY);
        }
        int chalk = stage.isPlaying() && show.ticksToLanding() <= 0 ? Palette.GREY : Palette.SLATE;
        for (int dot = 0; dot < 48; dot++) {
            double seat = dot * seats / 48.0;
            screen.fillRect(x(seat) - 1, feet(seat) - 1, 2, 1, chalk);
        }
    }

    private void drawCast() {
        int[] rows = IntStream.range(0, seats).map(this::feet).toArray();
        List<Integer> backToFront =
                new ArrayList<>(IntStream.range(0, seats).boxed().toList());
        backToFront.sort(Comparator.comparingInt(seat -> rows[seat]));
        for (int seat : backToFront) {
            PlayerView player = playerAt(seat);
            if (player != null) player.draw(screen, x(seat), rows[seat], x(seat + 0.5) >= x(seat - 0.5) ? 1 : -1);
            else if (isLit(seat)) drawComedian(seat);
            else if ((stage.age + 37 * seat) % 150 > 8) screen.sprite(Art.EYES, x(seat) - 4, rows[seat] - 15);
        }
    }

    /** In a party, each player's verdict is called at his feet. */
    private void drawCalls() {
        for (PlayerView player : stage.players) {
            int seat = player.performer.seat;
            int coat = Art.coat(show.act.cast().get(seat));
            Theatre.bubble(
                    screen,
                    Commentary.call(player, show.act.isPractice()),
                    x(seat),
                    feet(seat) + 1,
                    coat,
                    Palette.BLACK);
        }
    }

    private void drawComedian(int seat) {
        Comic comic = show.act.cast().get(seat);
        int x = x(seat);
        int feet = feet(seat);
        screen.fillRect(x - 6, feet - 1, 12, 2, Palette.BLACK);
        if (!stage.isPlaying()) {
            boolean glad = show.ending() == Performance.Ending.APPLAUSE;
            int hop = glad ? (stage.age / 8 + seat) % 2 * 2 : 0;
            Actor.draw(screen, comic, glad ? Art.GRIN : Art.SCARED, x, feet - hop, 0, 0);
            return;
        }
        boolean landed = show.ticksToLanding() <= 0;
        Sprite face = Art.CALM;
        int look = 0;
        int recoil = 0;
        for (Slap slap : show.troupe.inAir()) {
            if (slap.from() == seat && show.ticksIntoBeat() < FOLLOW_THROUGH) {
                look = x(slap.to()) >= x ? 1 : -1;
                face = Art.GRIN;
                Actor.arm(screen, comic, x, feet, look);
            } else if (slap.to() == seat && show.ticksIntoBeat() >= FOLLOW_THROUGH) {
                look = x(seat - slap.swing().way().step) >= x ? 1 : -1;
                face = landed ? Art.OUCH : Art.SCARED;
                recoil = landed ? -2 * look : 0;
            }
        }
        Actor.draw(screen, comic, face, x + recoil, feet, look, landed ? 1 : 0);
    }

    /** One voice a beat, or the bubbles would hide the ring. The newcomer speaks first. */
    private void drawCry() {
        List<Integer> tricksters = show.troupe.tricksters();
        if (tricksters.isEmpty() || show.ticksToLanding() < 0) return;
        int star = show.act.cast().indexOf(Bill.of(show.act).star());
        int seat = tricksters.contains(star) ? star : tricksters.get(show.troupe.beats() % tricksters.size());
        String cry = show.act.cast().get(seat).cry;
        int y = feet(seat) - 30;
        // Those at the back have no room overhead.
        if (y >= 10) Theatre.bubble(screen, cry, x(seat), y, Palette.WHITE, Palette.BLACK);
        else Theatre.bubble(screen, cry, x(seat), feet(seat) - 5, Palette.WHITE, Palette.BLACK);
    }

    private void drawSlap(Slap slap) {
        PlayerView target = playerAt(slap.to());
        if (!isLit(slap.to()) || (target != null && target.performer.isSettled())) return;
        int flight = show.beatTicks() - Performance.LATE;
        double flown = Math.min(1, (double) show.ticksIntoBeat() / flight);
        int sender = slap.to() - slap.swing().way().step;
        int side = x(slap.to()) >= x(sender) ? 1 : -1;
        int toX = x(slap.to()) - 8 * side;
        int toY = feet(slap.to()) - Actor.FACE_HEIGHT;
        boolean tossed = slap.from() == Slap.STAGEHAND;
        int fromX = tossed ? toX : x(sender) + 8 * side;
        int fromY = tossed ? 0 : feet(sender) - Actor.FACE_HEIGHT;
        int x = fromX + (int) ((toX - fromX) * flown);
        int y = fromY + (int) ((toY - fromY) * flown - 40 * flown * (1 - flown));
        if (flown == 1 && target == null) screen.sprite(Art.BURST, x - 6, y - 6);
        // A slap that comes out of the dark shows only for the last part of its flight.
        if (target != null || flown > 0.6 || isLit(Math.floorMod(sender, seats))) {
            Art.drawProp(screen, slap.swing().prop(), x, y, side);
        }
    }

    private void drawConfetti() {
        for (int piece = 0; piece < 40; piece++) {
            int x = piece * 67 % Screen.WIDTH + (stage.age / 10 + piece) % 3;
            int y = stage.sinceEnding * (2 + piece % 3) / 3 - piece * 13 % 50;
            screen.fillRect(x, y, 2, 2, Palette.ORANGE + piece % 6);
        }
    }
}
