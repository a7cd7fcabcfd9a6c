package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.LockLog;
import vblank.games.skirmish.rules.LockLog.Lock;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Unit;
import vblank.kit.ReadContext;

/**
 * Shows the pages and their locks: a row for each page, and a column for each update, swept from left to right. On the
 * map, a ring marks where the planner's older page still has a unit that has since moved or fallen.
 */
public final class PageOverlay {
    private static final int TRACE_LEFT = 32;
    private static final int LOCKS_LEFT = 118;
    private static final int ROW_HEIGHT = 8;

    private static final Sprite DRAW_LOCK = Sprite.art("""
            .ddd.
            .d.d.
            ddddd
            dd.dd
            dd.dd
            ddddd
            """);
    private static final Sprite PLANNER_LOCK = DRAW_LOCK.recoloured(Palette.CYAN, Palette.ORANGE);

    private PageOverlay() {}

    public static void draw(Screen screen, Match match, ReadContext<Battle> view, Viewport viewport) {
        ReadContext<Battle> planner = match.opponent().view();
        drawGhosts(screen, planner.page(), view.page(), viewport);

        int pages = match.pages.pages();
        int top = viewport.top + viewport.height - ROW_HEIGHT * pages - 1;
        screen.fillRect(0, top, Screen.WIDTH, ROW_HEIGHT * pages + 1, Palette.BLACK);
        for (int page = 0; page < pages; page++) {
            int y = top + ROW_HEIGHT * page;
            boolean held = page == planner.index();
            screen.text("page " + page, 1, y, Palette.GREY);
            drawTrace(screen, match.locks, page, view.page().tick, y + 2);
            if (held) screen.sprite(PLANNER_LOCK, LOCKS_LEFT, y + 1);
            if (page == view.index()) screen.sprite(DRAW_LOCK, LOCKS_LEFT + (held ? -6 : 0), y + 1);
            screen.text("age " + match.pages.age(page), LOCKS_LEFT + 8, y, held ? colourOf(Lock.HELD) : Palette.GREY);
        }

        screen.camera(0, ROW_HEIGHT + 1 - top);
        screen.fillRect(0, 0, Screen.WIDTH, ROW_HEIGHT + 1, Palette.BLACK);
        key(screen, 2, Lock.NEXT, "next");
        key(screen, 34, Lock.CURRENT, "current");
        screen.sprite(PLANNER_LOCK, 80, 1);
        screen.text("planner", 87, 0, colourOf(Lock.HELD));
        screen.sprite(DRAW_LOCK, 128, 1);
        screen.text("draw", 135, 0, Palette.CYAN);
        screen.camera(0, 0);
    }

    /** The planner's page is locked for reading, so any number may look at it. */
    private static void drawGhosts(Screen screen, Battle old, Battle now, Viewport viewport) {
        viewport.enter(screen);
        for (Unit unit : old.units) {
            Unit present = now.units[unit.id];
            if (!unit.alive()) continue;
            if (!present.alive() || present.distanceTo(unit.x, unit.y) > 5 * PIXEL) {
                screen.circle(unit.x / PIXEL, unit.y / PIXEL, 2, colourOf(Lock.HELD));
            }
        }
        Viewport.leave(screen);
    }

    private static void drawTrace(Screen screen, LockLog log, int page, int now, int y) {
        for (int tick = now; tick > Math.max(0, now - LockLog.LENGTH + 3); tick--) {
            Lock lock = log.during(tick, page);
            int height = lock == Lock.FREE ? 1 : lock == Lock.CURRENT ? 3 : 5;
            screen.fillRect(TRACE_LEFT + 2 * (tick % LockLog.LENGTH), y + 5 - height, 2, height, colourOf(lock));
        }
    }

    private static void key(Screen screen, int x, Lock lock, String name) {
        screen.fillRect(x, 2, 3, 5, colourOf(lock));
        screen.text(name, x + 5, 0, colourOf(lock));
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
