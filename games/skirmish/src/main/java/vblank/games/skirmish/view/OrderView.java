package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Order;
import vblank.games.skirmish.rules.Signal;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;

/** Draws orders: where they lead, and how far down the chain of command they have got. */
final class OrderView {
    private static final int DOT_SPACING = 5 * PIXEL;

    private OrderView() {}

    /** Dots run from each selected officer to its goal. */
    static void drawGoals(Screen screen, Art art, Battle battle, Squad selected) {
        for (Unit officer : battle.blue().officers) {
            Order order = officer.order;
            if (order.issued() <= 0 || !selected.has(officer.slot)) continue;
            Unit quarry = order.hunted(battle).orElse(null);
            int across = (quarry == null ? order.x() : quarry.x) - officer.x;
            int down = (quarry == null ? order.y() : quarry.y) - officer.y;
            int length = Grid.length(across, down);
            for (int gone = battle.tick * 16 % DOT_SPACING; gone < length; gone += DOT_SPACING) {
                int x = (officer.x + across * gone / length) / PIXEL;
                screen.fillRect(x, (officer.y + down * gone / length) / PIXEL, 2, 2, Palette.YELLOW);
            }
            if (quarry == null) screen.sprite(art.get("flag"), order.x() / PIXEL - 1, order.y() / PIXEL - 8);
        }
    }

    /** Brackets mark every hunted officer, of either side. */
    static void drawHunts(Screen screen, Art art, Battle battle) {
        for (Army army : battle.armies) {
            for (Unit officer : army.officers) {
                officer.order
                        .hunted(battle)
                        .ifPresent(
                                quarry -> screen.sprite(art.get("quarry"), quarry.x / PIXEL - 6, quarry.y / PIXEL - 7));
            }
        }
    }

    /** Each of blue's orders travels from headquarters to a mast, and on to its bearer. */
    static void drawSignals(Screen screen, Art art, Battle battle) {
        for (Signal signal : battle.signals) {
            Unit bearer = battle.blue().units[signal.bearer()];
            // An empty slot holds stale values, which differ from page to page.
            if (signal.side() != Army.BLUE || !bearer.aliveSince(signal.order().issued())) continue;
            screen.sprite(
                    art.get("pending-flag"),
                    signal.order().x() / PIXEL - 1,
                    signal.order().y() / PIXEL - 8);
            Unit hq = battle.blue().hq();
            int x = place(battle, signal, hq.x, battle.terrain.siteX(signal.mast()), bearer.x);
            int y = place(battle, signal, hq.y, battle.terrain.siteY(signal.mast()), bearer.y);
            screen.sprite(
                    signal.leg() == Signal.Leg.RUNNER ? art.get("letter") : art.get("spark"),
                    x / PIXEL - 3,
                    y / PIXEL - 3);
        }
    }

    private static int place(Battle battle, Signal signal, int hq, int mast, int bearer) {
        int gone = 256 * (battle.tick - signal.sent()) / Math.max(1, signal.due() - signal.sent());
        return switch (signal.leg()) {
            case RELAY -> hq + (mast - hq) * gone / 256;
            case RADIO, RUNNER -> mast + (bearer - mast) * gone / 256;
            case SHOUT -> bearer;
        };
    }
}
