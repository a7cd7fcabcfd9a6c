package vblank.games.testcard;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;

/** The same ship under all six orders of its update: in place on the left, paged on the right. */
final class ShipCard implements Card {
    static final int IN_PLACE_X = 22;
    static final int PAGED_X = 93;
    static final int FIRST_ROW = 23;
    static final int ROW = 13;

    private static final double SECONDS_PER_STEP = 0.3;

    private final Sprite ship = Sprite.art("""
            cc.....
            .7777..
            977dd77
            .7777..
            cc.....
            """);
    private List<Voyage> voyages = Voyage.all();
    private int steps;
    private double seconds;

    @Override
    public String title() {
        return "Six update orders";
    }

    @Override
    public String hint() {
        return "P position, V velocity, D drain.\nPaged, all six agree. Z flies again.";
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.A)) {
            voyages = Voyage.all();
            steps = 0;
            seconds = 0;
        }
        if (seconds == 0) console.watch("ship", voyages.get(0).pages);
        seconds += console.elapsed();
        for (; steps < Voyage.STEPS && (steps + 1) * SECONDS_PER_STEP <= seconds; steps++) {
            for (Voyage voyage : voyages) voyage.step();
        }
    }

    @Override
    public void draw(Screen screen, Console console) {
        screen.clear(Palette.BLACK);
        screen.text("In place", IN_PLACE_X, 12, Palette.PINK);
        screen.text("Paged", PAGED_X, 12, Palette.GREEN);
        screen.text(steps + "/" + Voyage.STEPS, 2, 12, Palette.GREY);
        int y = FIRST_ROW;
        for (Voyage voyage : voyages) {
            StringBuilder initials = new StringBuilder();
            for (Ship.Part part : voyage.order) initials.append(part.name().charAt(0));
            screen.text(initials.toString(), 2, y + 1, Palette.WHITE);
            lane(screen, IN_PLACE_X, y, voyage.rangeInPlace(), Palette.PINK);
            lane(screen, PAGED_X, y, voyage.rangePaged(), Palette.GREEN);
            y += ROW;
        }
    }

    private void lane(Screen screen, int x, int y, int range, int colour) {
        screen.fillRect(x, y, 66, 10, Palette.NAVY);
        screen.fillRect(x, y + 5, range / 3, 1, colour);
        screen.sprite(ship, x + range / 3, y + 3);
        String label = Integer.toString(range);
        screen.text(label, x + 66 - screen.textWidth(label), y + 1, colour);
    }
}
