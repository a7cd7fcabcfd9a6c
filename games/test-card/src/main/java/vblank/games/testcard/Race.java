package vblank.games.testcard;

import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;

/** A runner that moves by {@code elapsed()}, against a marker that moves by the refresh register and so keeps true time. */
final class Race {
    static final int LEFT = 42;
    static final int RUNNER_Y = 76;
    static final int MARKER_Y = 85;

    private static final int LENGTH = 110;
    private static final int LAP_REFRESHES = 2 * LENGTH;

    private int lapStart = -1;
    private double lapSeconds;

    // What has happened since the figures were last worked out.
    private int countStart;
    private int updates;
    private int frames;
    private double gameSeconds;
    private String figures = "measuring…";

    void update(Console console) {
        int now = Registers.refresh(console);
        if (lapStart < 0) countStart = now;
        else count(now, console.elapsed());
        lapSeconds += console.elapsed();
        if (lapStart < 0 || now - lapStart >= LAP_REFRESHES) {
            lapStart = now;
            lapSeconds = 0;
        }
    }

    private void count(int now, double elapsed) {
        updates++;
        gameSeconds += elapsed;
        double seconds = (double) (now - countStart) / Registers.REFRESHES_PER_SECOND;
        if (seconds < 1) return;
        figures = Math.round(100 * gameSeconds / seconds) + "%  " + Math.round(updates / seconds) + " upd  "
                + Math.round(frames / seconds) + " fps";
        countStart = now;
        updates = 0;
        frames = 0;
        gameSeconds = 0;
    }

    void draw(Screen screen, Console console) {
        frames++;
        lane(screen, "elapsed", RUNNER_Y, lapSeconds * Registers.REFRESHES_PER_SECOND, Palette.ORANGE);
        lane(screen, "refresh", MARKER_Y, Registers.refresh(console) - lapStart, Palette.CYAN);
        screen.text(Registers.loop(console), 2, 93, Palette.YELLOW);
        screen.text(figures, 46, 93, Palette.WHITE);
    }

    private static void lane(Screen screen, String name, int y, double refreshes, int colour) {
        screen.text(name, 2, y - 1, colour);
        screen.fillRect(LEFT, y + 3, LENGTH + 5, 1, Palette.SLATE);
        screen.fillRect(LEFT + (int) Math.min(LENGTH, Math.round(refreshes) / 2.0), y, 5, 7, colour);
    }
}
