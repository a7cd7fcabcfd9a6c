package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.ArrayList;
import java.util.List;
import vblank.games.skirmish.rules.Signal.Leg;

/**
 * The chain of command. An order goes by radio to the officer nearest the troops, who shouts it to them; if the officer
 * falls first, it is lost. Troops with no officer wait for a runner, who is six times slower.
 */
public final class ChainOfCommand {
    public static final int EARSHOT = 52 * PIXEL;
    public static final int SHOUT_TIME = 12;

    /** With this many signals of its own on the way, headquarters refuses new orders. */
    static final int MOST_IN_TRANSIT = 48;

    private static final int RADIO_SPEED = 6 * PIXEL;
    private static final int RUNNER_SPEED = PIXEL;

    private ChainOfCommand() {}

    /** Moves on the signals that are due. In most updates none is, and the two pages share one list. */
    static void carry(Battle now, Battle next) {
        List<Signal> signals = now.signals;
        next.signals = signals;
        next.arrived = List.of();
        if (!anyDue(signals, next.tick)) return;
        List<Signal> travelling = new ArrayList<>();
        List<Signal> arrived = new ArrayList<>();
        for (Signal signal : signals) {
            Unit bearer = now.armies[signal.side()].units[signal.bearer()];
            if (signal.due() > next.tick) {
                travelling.add(signal);
            } else if (signal.leg() != Leg.RADIO) {
                arrived.add(signal);
                next.armies[signal.side()].tell(News.ORDER_HEARD);
            } else if (bearer.alive() && bearer.born <= signal.sent()) {
                travelling.add(leg(Leg.SHOUT, signal.order(), signal.squad(), bearer, bearer, next.tick, SHOUT_TIME));
            } else {
                next.armies[signal.side()].tell(News.ORDER_LOST);
            }
        }
        next.signals = travelling;
        next.arrived = arrived;
    }

    /** Sends one signal to each officer concerned, and one runner to each knot of troops without an officer. */
    static void send(Battle now, Battle next, Command.March march) {
        Army army = now.armies[march.side()];
        if (inTransit(next.signals, army.side) >= MOST_IN_TRANSIT) {
            next.armies[army.side].tell(News.LINES_BUSY);
            return;
        }
        List<Unit> bearers = new ArrayList<>();
        for (Unit unit : army.units) {
            if (unit.alive() && unit.kind == UnitType.OFFICER) bearers.add(unit);
        }
        int officers = bearers.size();
        Squad[] hearers = new Squad[army.units.length];
        for (Unit unit : army.units) {
            if (!unit.alive() || !march.squad().has(unit.slot)) continue;
            Unit bearer = unit.kind == UnitType.HQ ? unit : bearerFor(unit, bearers, officers);
            Squad others = hearers[bearer.slot];
            if (others == null && bearer.kind != UnitType.OFFICER) bearers.add(bearer);
            hearers[bearer.slot] = (others == null ? Squad.EMPTY : others).with(unit.slot);
        }
        Order order = Order.to(now.terrain, march.x(), march.y(), march.squad(), next.tick);
        List<Signal> signals = new ArrayList<>(next.signals);
        for (Unit bearer : bearers) {
            if (hearers[bearer.slot] == null) continue;
            boolean radio = bearer.kind == UnitType.OFFICER;
            int delay = 1 + army.hq().distanceTo(bearer.x, bearer.y) / (radio ? RADIO_SPEED : RUNNER_SPEED);
            signals.add(leg(
                    radio ? Leg.RADIO : Leg.RUNNER, order, hearers[bearer.slot], army.hq(), bearer, next.tick, delay));
            next.armies[army.side].tell(!radio && delay > 90 ? News.RUNNER_SENT : News.ORDER_SENT);
        }
        next.signals = signals;
    }

    /** The nearest officer in earshot, or else a neighbour who is already getting a runner, or else the unit itself. */
    private static Unit bearerFor(Unit unit, List<Unit> bearers, int officers) {
        Unit best = unit;
        int nearest = EARSHOT;
        for (int i = 0; i < bearers.size() && (i < officers || nearest == EARSHOT); i++) {
            Unit bearer = bearers.get(i);
            int distance = unit.distanceTo(bearer.x, bearer.y);
            if (distance < nearest) {
                nearest = distance;
                best = bearer;
            }
        }
        return best;
    }

    private static Signal leg(Leg leg, Order order, Squad squad, Unit from, Unit to, int tick, int delay) {
        return new Signal(leg, from.side, order, squad, to.slot, from.x, from.y, tick, tick + delay);
    }

    private static boolean anyDue(List<Signal> signals, int tick) {
        for (int i = 0; i < signals.size(); i++) {
            if (signals.get(i).due() <= tick) return true;
        }
        return false;
    }

    public static int inTransit(List<Signal> signals, int side) {
        int count = 0;
        for (Signal signal : signals) {
            if (signal.side() == side) count++;
        }
        return count;
    }
}
