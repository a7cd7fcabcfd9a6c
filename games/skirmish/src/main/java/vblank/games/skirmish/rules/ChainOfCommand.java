package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.ArrayList;
import java.util.List;
import vblank.games.skirmish.rules.Signal.Leg;

/**
 * How an order travels: from headquarters to the side's nearest crystal, on by radio to an officer, and by a shout to the
 * troops. Beyond the radio's range, or with no officer, a runner takes it. It is lost if a link falls before it passes.
 */
public final class ChainOfCommand {
    /** With this many signals of its own on the way, headquarters refuses new orders. */
    static final int MOST_IN_TRANSIT = 48;

    private static final int SHOUT_TIME = 14;
    private static final int RADIO_SPEED = 5 * PIXEL;
    private static final int RUNNER_SPEED = PIXEL * 3 / 4;

    private ChainOfCommand() {}

    /** Sends one signal to each officer concerned, and one to each knot of troops without an officer. */
    static void send(Battle now, Battle next, Command.March march) {
        Army army = now.armies[march.side()];
        if (inTransit(next.signals, army.side) >= MOST_IN_TRANSIT) {
            next.armies[army.side].tell(News.LINES_BUSY);
            return;
        }
        List<Unit> strays = new ArrayList<>();
        Squad[] hearers = new Squad[army.units.length];
        for (Unit unit : army.units) {
            if (!unit.alive() || !march.squad().has(unit.slot)) continue;
            // A recruit on its way to an officer keeps track of that officer's orders.
            if (unit.joining && march.squad().has(unit.leader)) continue;
            int bearer = bearerFor(army, unit, strays).slot;
            hearers[bearer] = (hearers[bearer] == null ? Squad.EMPTY : hearers[bearer]).with(unit.slot);
        }
        Order order = Order.of(now.terrain, march, next.tick);
        List<Signal> signals = new ArrayList<>(next.signals);
        for (Unit bearer : army.units) {
            if (hearers[bearer.slot] == null) continue;
            int mast = mastFor(now, army.side, bearer.x, bearer.y);
            int delay = distance(now, mast, army.hq().x, army.hq().y) / RADIO_SPEED;
            Signal relay = new Signal(
                    Leg.RELAY, army.side, order, hearers[bearer.slot], mast, bearer.slot, next.tick, next.tick + delay);
            signals.add(mast == army.side ? fromMast(next, relay, bearer) : relay);
        }
        next.signals = signals;
        next.armies[army.side].tell(News.ORDER_SENT);
    }

    /** Moves on the signals that are due. In most updates none is, and the two pages share one list. */
    static void carry(Battle now, Battle next) {
        next.signals = now.signals;
        next.arrived = List.of();
        if (!anyDue(now.signals, next.tick)) return;
        List<Signal> travelling = new ArrayList<>();
        List<Signal> arrived = new ArrayList<>();
        for (Signal signal : now.signals) {
            Army army = next.armies[signal.side()];
            Unit bearer = now.armies[army.side].units[signal.bearer()];
            boolean relay = signal.leg() == Leg.RELAY;
            if (signal.due() > next.tick) {
                travelling.add(signal);
            } else if (signal.leg() == Leg.SHOUT) {
                arrived.add(signal);
                army.tell(News.ORDER_HEARD);
            } else if (!bearer.aliveSince(signal.order().issued())
                    || (relay && now.owner[signal.mast()] != army.side)) {
                army.tell(News.ORDER_LOST);
            } else {
                travelling.add(relay ? fromMast(next, signal, bearer) : signal.then(Leg.SHOUT, next.tick, SHOUT_TIME));
            }
        }
        next.signals = travelling;
        next.arrived = arrived;
    }

    public static int inTransit(List<Signal> signals, int side) {
        int count = 0;
        for (Signal signal : signals) {
            if (signal.side() == side) count++;
        }
        return count;
    }

    /** The side's nearest site. */
    private static int mastFor(Battle battle, int side, int x, int y) {
        int best = side;
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) {
            if (battle.owner[site] == side && distance(battle, site, x, y) < distance(battle, best, x, y)) best = site;
        }
        return best;
    }

    private static Signal fromMast(Battle next, Signal signal, Unit bearer) {
        int distance = distance(next, signal.mast(), bearer.x, bearer.y);
        boolean officer = bearer.kind.isOfficer();
        if (officer && distance <= Terrain.RADIO_RANGE)
            return signal.then(Leg.RADIO, next.tick, 1 + distance / RADIO_SPEED);
        if (distance > Leadership.EARSHOT) next.armies[signal.side()].tell(officer ? News.NO_RADIO : News.NO_OFFICER);
        return signal.then(Leg.RUNNER, next.tick, 1 + distance / RUNNER_SPEED);
    }

    /** Its officer if in earshot, or else a neighbour who is already getting a runner, or else the unit itself. */
    private static Unit bearerFor(Army army, Unit unit, List<Unit> strays) {
        if (unit.kind == UnitType.HQ) return unit;
        if (unit.leader != Unit.NOBODY && Leadership.hears(unit, army.units[unit.leader]))
            return army.units[unit.leader];
        for (Unit stray : strays) {
            if (Leadership.hears(unit, stray)) return stray;
        }
        strays.add(unit);
        return unit;
    }

    private static int distance(Battle battle, int site, int x, int y) {
        return Grid.length(battle.terrain.siteX(site) - x, battle.terrain.siteY(site) - y);
    }

    private static boolean anyDue(List<Signal> signals, int tick) {
        for (int i = 0; i < signals.size(); i++) {
            if (signals.get(i).due() <= tick) return true;
        }
        return false;
    }
}
