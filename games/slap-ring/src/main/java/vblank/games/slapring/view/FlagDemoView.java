package vblank.games.slapring.view;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.FlagDemo;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Ring;
import vblank.games.slapring.rules.Slap;
import vblank.games.slapring.rules.Troupe;
import vblank.games.slapring.rules.Way;

/**
 * Draws the demo of flags. A beat happens all at once; this acts it out from the log, a slap at a time.
 *
 * @param ticks how long the acting out has been going
 */
public record FlagDemoView(FlagDemo demo, int order, int ticks) {
    private static final int SLAP_TICKS = 26;
    private static final int FLIGHT_TICKS = 16;
    private static final int FEET = 37;
    private static final int LOG_LINES = 3;
    private static final int NOBODY = -1;

    private List<Slap> slaps() {
        return demo.beats() == 0 ? List.of() : demo.take(order).log().get(demo.beats() - 1);
    }

    private boolean acting() {
        return ticks < SLAP_TICKS * slaps().size();
    }

    public boolean slapLands() {
        return acting() && ticks % SLAP_TICKS == FLIGHT_TICKS;
    }

    public void draw(Screen screen) {
        boolean two = demo.flags == Ring.Flags.TWO;
        screen.clear(Palette.BLACK);
        screen.text("Double buffering, beat " + demo.beats(), 2, 1, Palette.YELLOW);
        screen.text(two ? "Two flags" : "One flag", 118, 1, two ? Palette.CYAN : Palette.ORANGE);
        screen.fillRect(0, 10, Screen.WIDTH, 38, Palette.NAVY);
        drawCast(screen, two);
        drawOrders(screen);
        drawLog(screen);
        screen.fillRect(0, 102, Screen.WIDTH, 18, Palette.NAVY);
        screen.text("Ⓐ next beat\n↑ from the top", 2, 103, Palette.WHITE);
        screen.text("Ⓑ flags\n←→ order", 70, 103, Palette.WHITE);
        screen.text("⏵\nleave", 128, 103, Palette.GREY);
    }

    private static int x(int seat) {
        return 13 + 53 * seat;
    }

    private void drawCast(Screen screen, boolean two) {
        int giver = acting() ? slaps().get(ticks / SLAP_TICKS).from() : NOBODY;
        int taker = acting() ? slaps().get(ticks / SLAP_TICKS).to() : NOBODY;
        boolean landed = ticks % SLAP_TICKS >= FLIGHT_TICKS;
        if (acting()) {
            // Chump's slap leaves by the right and comes back to Harry from the left.
            int flown = Math.min(FLIGHT_TICKS, ticks % SLAP_TICKS);
            int x = (x(giver) + 53 * flown / FLIGHT_TICKS) % (x(3) - x(0));
            screen.sprite(Art.prop(Prop.GLOVE), x - 4, 10);
        }
        for (int seat = 0; seat < FlagDemo.CAST.size(); seat++) {
            Comic comic = FlagDemo.CAST.get(seat);
            boolean hit = seat == taker && landed;
            boolean felt = demo.take(order).ring().felt(seat, Way.RIGHT) != Prop.NONE;
            int holder = landed && !two ? taker : giver;
            boolean current = acting() ? seat == holder : felt;
            boolean opening = two && demo.beats() == 0 && seat == Troupe.HARRY;
            Actor.draw(screen, comic, hit ? Art.OUCH : seat == giver ? Art.GRIN : Art.CALM, x(seat), FEET, 1, 0);
            screen.text((FlagDemo.ORDERS.get(order).indexOf(seat) + 1) + ".", x(seat) - 6, FEET + 2, Palette.YELLOW);
            screen.text(comic.billing, x(seat) + 3, FEET + 2, Palette.WHITE);
            flag(screen, two ? "now" : "flag", x(seat) + 10, two ? 19 : 23, current);
            if (two) flag(screen, "next", x(seat) + 10, 29, hit || opening);
        }
    }

    private static void flag(Screen screen, String name, int x, int y, boolean raised) {
        screen.fillRect(x, y, 23, 9, raised ? Palette.YELLOW : Palette.BLACK);
        screen.centredText(name, x + 12, y, raised ? Palette.BLACK : Palette.GREY);
    }

    private void drawOrders(Screen screen) {
        screen.text("order\nslaps", 2, 50, Palette.GREY);
        for (int each = 0; each < FlagDemo.ORDERS.size(); each++) {
            StringBuilder text = new StringBuilder();
            for (int seat : FlagDemo.ORDERS.get(each))
                text.append(FlagDemo.CAST.get(seat).billing.charAt(0));
            text.append('\n').append(demo.take(each).slaps());
            int x = 28 + 22 * each;
            if (each == order) screen.fillRect(x, 49, 20, 18, Palette.YELLOW);
            screen.centredText(text.toString(), x + 10, 50, each == order ? Palette.BLACK : Palette.WHITE);
        }
        if (demo.beats() == 0) screen.centredText("Harry has been slapped. Press Ⓐ.", 80, 68, Palette.YELLOW);
        else if (demo.ordersAgree()) screen.centredText("Every order gives the same slaps.", 80, 68, Palette.CYAN);
        else screen.centredText("The order changes what happens!", 80, 68, Palette.ORANGE);
    }

    private void drawLog(Screen screen) {
        List<List<Slap>> log = demo.take(order).log();
        if (log.isEmpty()) screen.centredText("Whoever is slapped\nslaps the next along.", 80, 81, Palette.GREY);
        int first = Math.max(0, log.size() - LOG_LINES);
        for (int beat = first; beat < log.size(); beat++) {
            int y = 77 + Screen.LINE_HEIGHT * (beat - first);
            int colour = beat == log.size() - 1 ? Palette.WHITE : Palette.GREY;
            screen.text(Integer.toString(beat + 1), 2, y, Palette.GREY);
            screen.text(describe(log.get(beat)), 16, y, colour);
        }
    }

    /** With one slap in the ring, a beat's slaps always form a chain. */
    public static String describe(List<Slap> slaps) {
        if (slaps.isEmpty()) return "The swap shows Harry his slap";
        StringBuilder line = new StringBuilder(FlagDemo.CAST.get(slaps.get(0).from()).billing);
        for (Slap slap : slaps)
            line.append(slaps.size() == 1 ? " slaps " : "→").append(FlagDemo.CAST.get(slap.to()).billing);
        return line.toString();
    }
}
