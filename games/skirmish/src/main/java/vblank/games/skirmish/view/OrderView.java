package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.ChainOfCommand;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Order;
import vblank.games.skirmish.rules.Signal;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;

/** Draws blue's orders on the map: where they have got to, who is waiting for them, and where they lead. */
final class OrderView {
    private static final int DOT_SPACING = 5 * PIXEL;

    private OrderView() {}

    /** Plants a flag at each place that a selected unit is heading for. */
    static void drawGoals(Screen screen, Battle battle, Squad selected) {
        int drawn = 0;
        for (Unit unit : battle.blue().units) {
            if (unit.health == 0
                    || unit.order.issued() <= 0
                    || unit.order.issued() == drawn
                    || !selected.has(unit.slot)) continue;
            drawn = unit.order.issued();
            flag(screen, Art.FLAG, unit.order);
        }
    }

    static void drawSignals(Screen screen, Battle battle) {
        for (Signal signal : battle.signals) {
            if (signal.side() != Army.BLUE) continue;
            Unit bearer = battle.blue().units[signal.bearer()];
            flag(screen, Art.PENDING_FLAG, signal.order());
            if (signal.leg() == Signal.Leg.SHOUT) {
                int radius =
                        ChainOfCommand.EARSHOT / PIXEL * (battle.tick - signal.sent() + 1) / ChainOfCommand.SHOUT_TIME;
                screen.circle(signal.fromX() / PIXEL, signal.fromY() / PIXEL, radius, Palette.YELLOW);
                continue;
            }
            int x = x(battle, signal);
            int y = y(battle, signal);
            if (bearer.alive()) {
                dots(screen, bearer.x, bearer.y, x, y);
                screen.sprite(Art.WAITING, bearer.x / PIXEL - 4, bearer.y / PIXEL - 11);
            }
            Sprite packet = signal.leg() == Signal.Leg.RADIO ? Art.SPARK : Art.LETTER;
            screen.sprite(packet, x / PIXEL - 3, y / PIXEL - 3 - battle.tick / 6 % 2);
        }
    }

    /** Where a signal has got to. */
    static int x(Battle battle, Signal signal) {
        Unit bearer = battle.blue().units[signal.bearer()];
        return along(
                battle,
                signal,
                signal.fromX(),
                stillThere(bearer, signal) ? bearer.x : signal.order().x());
    }

    static int y(Battle battle, Signal signal) {
        Unit bearer = battle.blue().units[signal.bearer()];
        return along(
                battle,
                signal,
                signal.fromY(),
                stillThere(bearer, signal) ? bearer.y : signal.order().y());
    }

    /** An empty slot holds stale values, which differ from page to page. */
    private static boolean stillThere(Unit bearer, Signal signal) {
        return (bearer.alive() || bearer.wreck > 0) && bearer.born <= signal.sent();
    }

    private static int along(Battle battle, Signal signal, int from, int to) {
        return from + (to - from) * (battle.tick - signal.sent()) / (signal.due() - signal.sent());
    }

    private static void dots(Screen screen, int x, int y, int toX, int toY) {
        int length = Grid.length(toX - x, toY - y);
        for (int gone = DOT_SPACING; gone < length; gone += DOT_SPACING) {
            screen.pixel(
                    (x + (toX - x) * gone / length) / PIXEL, (y + (toY - y) * gone / length) / PIXEL, Palette.YELLOW);
        }
    }

    private static void flag(Screen screen, Sprite flag, Order order) {
        screen.sprite(flag, order.x() / PIXEL - 1, order.y() / PIXEL - 8);
    }
}
