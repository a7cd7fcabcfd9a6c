package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Order;
import vblank.games.skirmish.rules.Signal;
import vblank.games.skirmish.rules.Signal.Leg;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;

/** Draws blue's orders: where they lead, and how far down the chain of command they have got. */
public final class OrderView {
    private static final int DOT_SPACING = 4 * PIXEL;

    /** The pixels from one link of the diagram to the next. */
    private static final int LINK = 20;

    private OrderView() {}

    /** Marks each place that a selected unit is heading for, and each enemy that one is hunting. */
    static void drawGoals(Screen screen, Battle battle, Squad selected) {
        int drawn = 0;
        for (Unit unit : battle.blue().units) {
            if (unit.health == 0
                    || unit.order.issued() <= 0
                    || unit.order.issued() == drawn
                    || !selected.has(unit.slot)) continue;
            drawn = unit.order.issued();
            drawGoal(screen, battle, Art.FLAG, unit.order);
        }
    }

    static void drawSignals(Screen screen, Battle battle) {
        for (Signal signal : battle.signals) {
            if (!shows(battle, signal)) continue;
            Unit bearer = bearer(battle, signal);
            drawGoal(screen, battle, Art.PENDING_FLAG, signal.order());
            if (signal.leg() == Leg.SHOUT) {
                for (Unit unit : battle.blue().units) {
                    if (unit.health == 0 || !signal.squad().has(unit.slot)) continue;
                    int x = along(battle, signal, bearer.x, unit.x) / PIXEL;
                    screen.fillCircle(x, along(battle, signal, bearer.y, unit.y) / PIXEL - 2, 1, Palette.YELLOW);
                }
                continue;
            }
            int x = x(battle, signal);
            int y = y(battle, signal);
            int mastX = signal.leg() == Leg.RELAY ? battle.terrain.siteX(signal.mast()) : x;
            int mastY = signal.leg() == Leg.RELAY ? battle.terrain.siteY(signal.mast()) : y;
            dots(screen, mastX, mastY, x, y);
            dots(screen, bearer.x, bearer.y, mastX, mastY);
            screen.sprite(Art.WAITING, bearer.x / PIXEL - 4, bearer.y / PIXEL - 11);
            screen.sprite(packet(signal), x / PIXEL - 3, y / PIXEL - 3 - battle.tick / 6 % 2);
        }
    }

    /** Most of an order's journey is out of view, so a commander's newest is also shown as a diagram, in a corner. */
    public static void drawChain(Screen screen, Battle battle, int commander, Viewport viewport) {
        Signal newest = null;
        for (Signal signal : battle.signals) {
            if (shows(battle, signal) && bearer(battle, signal).commander == commander && signal.bearer() != 0)
                newest = signal;
        }
        if (newest == null) return;
        List<Sprite> links = new ArrayList<>(List.of(Art.HOUSE));
        if (newest.mast() != Army.BLUE) links.add(Art.ORE);
        int leg = newest.leg() == Leg.RELAY ? 0 : links.size() - (newest.leg() == Leg.SHOUT ? 0 : 1);
        links.add(bearer(battle, newest).kind.isOfficer() ? Art.BANNER : Art.HEAD);
        links.add(Art.HEAD);
        int left = viewport.left + 5;
        int right = left + LINK * (links.size() - 1);
        int y = viewport.top + viewport.height - 5;
        int reached = along(battle, newest, left + LINK * leg, left + LINK * (leg + 1));
        screen.fillRect(viewport.left, y - 5, right - left + 10, 10, Palette.BLACK);
        screen.line(left, y, right, y, Palette.SLATE);
        screen.line(left, y, reached, y, Palette.YELLOW);
        for (int i = 0; i < links.size(); i++) {
            screen.fillRect(left + LINK * i - 3, y, 7, 1, Palette.BLACK);
            screen.sprite(links.get(i), left + LINK * i - 2, y - 3);
        }
        screen.sprite(packet(newest), reached - 3, y - 3);
    }

    /** Whether it is blue's and has someone to go to. An empty slot holds stale values, which differ from page to page. */
    static boolean shows(Battle battle, Signal signal) {
        return signal.side() == Army.BLUE
                && bearer(battle, signal).aliveSince(signal.order().issued());
    }

    /** Where a signal has got to. */
    static int x(Battle battle, Signal signal) {
        return place(
                battle,
                signal,
                battle.terrain.siteX(Army.BLUE),
                battle.terrain.siteX(signal.mast()),
                bearer(battle, signal).x);
    }

    static int y(Battle battle, Signal signal) {
        return place(
                battle,
                signal,
                battle.terrain.siteY(Army.BLUE),
                battle.terrain.siteY(signal.mast()),
                bearer(battle, signal).y);
    }

    private static int place(Battle battle, Signal signal, int hq, int mast, int bearer) {
        return switch (signal.leg()) {
            case RELAY -> along(battle, signal, hq, mast);
            case RADIO, RUNNER -> along(battle, signal, mast, bearer);
            case SHOUT -> bearer;
        };
    }

    private static int along(Battle battle, Signal signal, int from, int to) {
        return from + (to - from) * (battle.tick - signal.sent()) / (signal.due() - signal.sent());
    }

    private static Unit bearer(Battle battle, Signal signal) {
        return battle.blue().units[signal.bearer()];
    }

    private static Sprite packet(Signal signal) {
        return signal.leg() == Leg.RUNNER ? Art.LETTER : Art.SPARK;
    }

    private static void dots(Screen screen, int x, int y, int toX, int toY) {
        int length = Grid.length(toX - x, toY - y);
        for (int gone = DOT_SPACING; gone < length; gone += DOT_SPACING) {
            screen.pixel(
                    (x + (toX - x) * gone / length) / PIXEL, (y + (toY - y) * gone / length) / PIXEL, Palette.YELLOW);
        }
    }

    private static void drawGoal(Screen screen, Battle battle, Sprite flag, Order order) {
        Unit quarry = order.quarry() == Unit.NOBODY ? null : battle.units[order.quarry()];
        if (quarry != null && quarry.aliveSince(order.issued()) && battle.blue().sees(quarry)) {
            screen.sprite(Art.QUARRY, quarry.x / PIXEL - 6, quarry.y / PIXEL - 7);
        } else {
            screen.sprite(flag, order.x() / PIXEL - 1, order.y() / PIXEL - 8);
        }
    }
}
