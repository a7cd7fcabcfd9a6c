package vblank.games.testcard;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;

/** Above, one bullet on two imaginary machines under two kinds of step. Below, a race run by the console's real loop. */
final class LoopCard implements Card {
    /** A third more than a step allows at 18 MHz: an update that can never catch up. */
    private static final int HEAVY_UPDATE = 400_000;

    private static final double SECONDS_PER_SHOT = 3;

    private record Lane(String name, int pass, boolean fixed) {
        Bullet fire() {
            return new Bullet(pass, fixed);
        }
    }

    private static final List<Lane> LANES = List.of(
            new Lane("variable fast", Bullet.FAST_PASS, false),
            new Lane("variable slow", Bullet.SLOW_PASS, false),
            new Lane("fixed fast", Bullet.FAST_PASS, true),
            new Lane("fixed slow", Bullet.SLOW_PASS, true));

    private final Race race = new Race();
    private final Bullet[] bullets = new Bullet[LANES.size()];
    private final double[] positions = new double[LANES.size()];
    private final String[] ends = new String[LANES.size()];
    private double seconds = SECONDS_PER_SHOT;
    private boolean heavy;

    LoopCard() {
        for (int i = 0; i < ends.length; i++) {
            ends[i] = Double.toString(LANES.get(i).fire().flyUntil(Bullet.FLIGHT));
        }
    }

    @Override
    public String title() {
        return "Bullet and loops";
    }

    @Override
    public String hint() {
        return "V: vsync off, then try each loop.\n"
                + (heavy ? "Z: light updates again." : "Z: updates too heavy to keep up.");
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.A)) heavy = !heavy;
        seconds += console.elapsed();
        if (seconds >= SECONDS_PER_SHOT) {
            seconds = 0;
            for (int i = 0; i < bullets.length; i++) bullets[i] = LANES.get(i).fire();
        }
        int time = Math.min(Bullet.FLIGHT, (int) Math.round(seconds * Bullet.UNITS_PER_SECOND));
        for (int i = 0; i < bullets.length; i++) positions[i] = bullets[i].flyUntil(time);
        race.update(console);
        if (heavy) console.burn(HEAVY_UPDATE);
    }

    @Override
    public void draw(Screen screen, Console console) {
        screen.clear(Palette.BLACK);
        for (int i = 0; i < bullets.length; i++) {
            int y = TOP + 3 + 14 * i;
            int colour = LANES.get(i).fixed() ? Palette.GREEN : Palette.PINK;
            screen.text(LANES.get(i).name(), 2, y, Palette.GREY);
            screen.text(ends[i], 66, y, colour);
            screen.fillRect(2, y + 10, 146, 1, Palette.SLATE);
            screen.fillRect(2 + (int) Math.round(positions[i]), y + 9, 6, 3, Palette.WHITE);
        }
        screen.fillRect(0, Race.RUNNER_Y - 5, Screen.WIDTH, 2, Palette.NAVY);
        race.draw(screen, console);
    }
}
