package vblank.games.slapring.view;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Slap;
import vblank.games.slapring.rules.Troupe;
import vblank.games.slapring.rules.Verdict;

/** Draws the ring: the cast from the back to the front, and then the slaps in the air. */
public final class StageView {
    private static final int CENTRE_Y = 60;
    private static final int RADIUS_Y = 26;
    private static final int HARRY_FEET = CENTRE_Y + RADIUS_Y;
    private static final int FOLLOW_THROUGH = 10;

    private final Screen screen;
    private final Stage stage;
    private final Performance show;
    private final int seats;

    private StageView(Screen screen, Stage stage) {
        this.screen = screen;
        this.stage = stage;
        this.show = stage.show;
        this.seats = show.troupe.cast().size();
    }

    public static void draw(Screen screen, Stage stage) {
        StageView view = new StageView(screen, stage);
        view.drawFloor();
        for (int seat = view.seats / 2; seat > 0; seat--) {
            view.drawComedian(seat);
            if (2 * seat != view.seats) view.drawComedian(view.seats - seat);
        }
        HarryView.draw(screen, stage, HARRY_FEET);
        if (stage.isPlaying()) {
            view.drawCry();
            for (Slap slap : stage.show.troupe.inAir()) view.drawSlap(slap);
        }
        Verdict verdict = stage.verdictWithin(40);
        boolean applause = stage.show.ending() == Performance.Ending.APPLAUSE;
        Theatre.audience(
                screen, applause ? 3 : verdict == null ? 0 : Math.min(3, (verdict.laughs() + 2) / 3), stage.age);
        if (applause) view.drawConfetti();
    }

    /** A seat's column. A fraction lies between two seats. */
    private int x(double seat) {
        return 80 + (int) Math.round((33 + 3 * seats) * StrictMath.sin(2 * Math.PI * seat / seats));
    }

    private int feet(double seat) {
        return CENTRE_Y + (int) Math.round(RADIUS_Y * StrictMath.cos(2 * Math.PI * seat / seats));
    }

    private void drawFloor() {
        Theatre.curtain(screen, 0, 28);
        screen.fillRect(0, 28, Screen.WIDTH, 1, Palette.ORANGE);
        screen.fillRect(0, 29, Screen.WIDTH, Theatre.FRONT - 29, Palette.NAVY);
        int chalk = stage.isPlaying() && show.ticksToLanding() <= 0 ? Palette.GREY : Palette.SLATE;
        for (int dot = 0; dot < 48; dot++) {
            double seat = dot * seats / 48.0;
            screen.fillRect(x(seat) - 1, feet(seat) - 1, 2, 1, chalk);
        }
    }

    private void drawComedian(int seat) {
        Comic comic = show.troupe.cast().get(seat);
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
        int star = show.troupe.cast().indexOf(show.act.star());
        int seat = tricksters.contains(star) ? star : tricksters.get(show.troupe.beats() % tricksters.size());
        String cry = show.troupe.cast().get(seat).cry;
        int y = feet(seat) - 30;
        // Those at the back have no room overhead.
        if (y >= 10) Theatre.bubble(screen, cry, x(seat), y, Palette.WHITE, Palette.BLACK);
        else Theatre.bubble(screen, cry, x(seat), feet(seat) - 5, Palette.WHITE, Palette.BLACK);
    }

    private void drawSlap(Slap slap) {
        if (slap.to() == Troupe.HARRY && show.isSettled()) return;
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
        if (flown == 1 && slap.to() != Troupe.HARRY) screen.sprite(Art.BURST, x - 6, y - 6);
        Art.drawProp(screen, slap.swing().prop(), x, y, side);
    }

    private void drawConfetti() {
        for (int piece = 0; piece < 40; piece++) {
            int x = piece * 67 % Screen.WIDTH + (stage.age / 10 + piece) % 3;
            int y = stage.sinceEnding * (2 + piece % 3) / 3 - piece * 13 % 50;
            screen.fillRect(x, y, 2, 2, Palette.ORANGE + piece % 6);
        }
    }
}
