package vblank.games.skirmish;

import static vblank.games.skirmish.Space.PIXEL;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.LockLog.Lock;
import vblank.kit.ReadContext;

/**
 * Shows the pages and their locks: a row for each page, and a column for each update, swept from left to right. On the
 * map, it outlines the units where they stand in the planner's older page.
 */
final class PageOverlay {
    private static final int TRACE_LEFT = 30;
    private static final int ROW_HEIGHT = 8;

    private PageOverlay() {}

    static void draw(Screen screen, Match match, ReadContext<Battle> view, Camera camera) {
        ReadContext<Battle> planner = match.opponent().view();
        drawGhosts(screen, planner.page(), camera);

        int pages = match.pages.pages();
        int top = camera.top + camera.height - ROW_HEIGHT * (pages + 1) - 2;
        screen.fillRect(0, top, Screen.WIDTH, camera.top + camera.height - top, Palette.BLACK);
        key(screen, 1, top + 1, Lock.NEXT, "next");
        key(screen, 30, top + 1, Lock.CURRENT, "current");
        key(screen, 72, top + 1, Lock.HELD, "planner's old page");
        for (int page = 0; page < pages; page++) {
            int y = top + 1 + ROW_HEIGHT * (page + 1);
            screen.text("page " + page, 1, y, Palette.GREY);
            drawTrace(screen, match.locks, page, view.page().tick, y + 2);
            int x = TRACE_LEFT + LockLog.LENGTH + 3;
            if (page == view.index()) screen.text("drawing", x, y, Palette.WHITE);
            else if (page == planner.index()) screen.text("held, age " + planner.age(), x, y, colourOf(Lock.HELD));
            else screen.text("free", x, y, Palette.SLATE);
        }
    }

    /** The planner's page is locked for reading, so any number may look at it. */
    private static void drawGhosts(Screen screen, Battle old, Camera camera) {
        camera.enter(screen);
        for (Unit unit : old.units) {
            if (unit.alive() && unit.kind != Kind.HQ && old.blue().sees(unit)) {
                screen.rect(unit.x / PIXEL - 2, unit.y / PIXEL - 2, 5, 5, colourOf(Lock.HELD));
            }
        }
        Camera.leave(screen);
    }

    private static void drawTrace(Screen screen, LockLog log, int page, int now, int y) {
        for (int tick = now; tick > Math.max(0, now - LockLog.LENGTH + 3); tick--) {
            Lock lock = log.during(tick, page);
            int height = lock == Lock.FREE ? 1 : lock == Lock.CURRENT ? 3 : 5;
            screen.fillRect(TRACE_LEFT + tick % LockLog.LENGTH, y + 5 - height, 1, height, colourOf(lock));
        }
    }

    private static void key(Screen screen, int x, int y, Lock lock, String name) {
        screen.fillRect(x, y + 2, 3, 5, colourOf(lock));
        screen.text(name, x + 5, y, colourOf(lock));
    }

    private static int colourOf(Lock lock) {
        return switch (lock) {
            case FREE -> Palette.NAVY;
            case CURRENT -> Palette.BLUE;
            case NEXT -> Palette.WHITE;
            case HELD -> Palette.ORANGE;
        };
    }
}
