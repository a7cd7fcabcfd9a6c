package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.UnitType.BUGGY;
import static vblank.games.skirmish.rules.UnitType.OFFICER;
import static vblank.games.skirmish.rules.UnitType.TANK;
import static vblank.games.skirmish.rules.UnitType.TROOPER;

import java.util.List;

/** Where units come from: the opening line-up, free reserves, and those bought with ore. */
final class Barracks {
    private static final int STARTING_ORE = 60;

    /** The troops that follow an officer in an opening line-up, repeated as often as needed. */
    private static final List<UnitType> TROOPS = List.of(TROOPER, TROOPER, BUGGY, TROOPER, TANK, TROOPER, BUGGY);

    /** What a second commander is given, if there is no squad to spare. */
    private static final List<UnitType> GIFT = List.of(OFFICER, TROOPER, TROOPER, BUGGY, TROOPER);

    private Barracks() {}

    static void deploy(Battle first, Army army) {
        Terrain terrain = first.terrain;
        Mission mission = first.mission;
        army.oreParts = STARTING_ORE * Army.PARTS;
        army.reserves = mission.reserves();
        army.hq().enlist(UnitType.HQ, terrain.siteX(army.side), terrain.siteY(army.side), 0);
        int slot = 1;
        int each = mission.troops() / terrain.musters.size();
        for (int muster : terrain.musters) {
            army.hq().order =
                    lineUp(terrain, army, slot, each, army.side == Army.BLUE ? muster : Terrain.opposite(muster));
            slot += each;
        }
        for (Mission.Outpost outpost : mission.outposts()) {
            if (outpost.side() != army.side) continue;
            lineUp(terrain, army, slot, outpost.troops(), outpost.row() * Grid.COLUMNS + outpost.column());
            if (army.side == Army.BLUE) {
                army.units[slot].kind = UnitType.GENERAL;
                army.units[slot].health = UnitType.GENERAL.health;
            }
            for (int i = 0; i < outpost.troops(); i++)
                army.units[slot++].commander = army.side == Army.RED ? Planner.GARRISON : 0;
        }
    }

    /** Replaces each of the newly fallen with its like: from the reserves, or, in red's guard, while its officer lives. */
    static void reinforce(Battle now, Battle next, Army army) {
        Army was = now.armies[army.side];
        army.size = was.size;
        army.reserves = was.reserves;
        army.officersLost = was.officersLost;
        if (!army.heard(News.UNIT_DOWN) && !army.heard(News.OFFICER_DOWN)) return;
        for (Unit unit : army.units) {
            if (unit.wreck != Unit.WRECK_TIME) continue;
            army.size--;
            if (unit.kind.isOfficer() && !now.over()) army.officersLost++;
            // The guard is the garrison at headquarters.
            boolean guard = army.side == Army.RED && unit.commander == Planner.GARRISON && unit.leader != Unit.NOBODY;
            if (guard && Leadership.hears(army.hq(), army.units[unit.leader])) {
                recruit(next, army, unit.kind, unit.commander, unit);
            } else if (army.reserves > 0) {
                Unit model = unit.kind.isOfficer() ? army.hq() : weakest(was, unit.commander);
                if (recruit(next, army, unit.kind, unit.commander, model)) army.reserves--;
            }
        }
    }

    /** The officer of a commander's smallest squad, or else headquarters. */
    private static Unit weakest(Army army, int commander) {
        Unit best = army.hq();
        for (Unit officer : army.officers) {
            boolean smaller = best.slot == 0 || army.followers[officer.slot] < army.followers[best.slot];
            if (smaller && officer.commander == commander) best = officer;
        }
        return best;
    }

    static void sell(Battle next, Command.Buy buy) {
        Army army = next.armies[buy.side()];
        Unit model = army.units[buy.joins()].alive() ? army.units[buy.joins()] : army.hq();
        if (army.ore() < buy.kind().cost) {
            army.tell(News.NO_ORE);
        } else if (army.size < next.mission.armyLimit() && recruit(next, army, buy.kind(), buy.commander(), model)) {
            army.oreParts -= buy.kind().cost * Army.PARTS;
            army.tell(News.RECRUITED);
        } else {
            army.tell(News.ARMY_FULL);
        }
    }

    /** Hands every other squad to the second commander, or else makes one and gives red its price. */
    static void share(Battle now, Battle next, boolean shared) {
        for (Unit unit : next.blue().units) unit.commander = 0;
        if (!shared) return;
        List<Unit> officers = now.blue().officers;
        for (int i = 1; i < officers.size(); i += 2) {
            for (Unit unit : next.blue().units) {
                if (unit.leader == officers.get(i).slot) unit.commander = 1;
            }
        }
        if (officers.size() > 1) return;
        for (UnitType kind : GIFT) {
            if (recruit(next, next.blue(), kind, 1, next.blue().hq())) next.red().oreParts += kind.cost * Army.PARTS;
        }
    }

    /** Stands a squad around a tile, and returns the order that holds it there. */
    private static Order lineUp(Terrain terrain, Army army, int firstSlot, int troops, int tile) {
        Order order =
                Order.of(terrain, new Command.March(army.side, Squad.EMPTY, Grid.centreX(tile), Grid.centreY(tile)), 0);
        for (int rank = 0; rank < troops; rank++) {
            Unit unit = army.units[firstSlot + rank];
            unit.enlist(rank == 0 ? OFFICER : TROOPS.get((rank - 1) % TROOPS.size()), 0, 0, 0);
            unit.leader = firstSlot;
            Formation.post(terrain, unit, order, rank);
            unit.x = unit.postX;
            unit.y = unit.postY;
        }
        return order;
    }

    /** A recruit steps out of headquarters with the order and the officer of its model. */
    private static boolean recruit(Battle next, Army army, UnitType kind, int commander, Unit model) {
        Unit hq = army.hq();
        if (!hq.alive()) return false;
        for (Unit unit : army.units) {
            if (unit.alive() || unit.wreck > 0) continue;
            unit.enlist(kind, hq.x + (unit.slot % 5 - 2) * 2 * Grid.PIXEL, hq.y + Grid.TILE, next.tick);
            unit.commander = commander;
            if (!kind.isOfficer()) {
                unit.leader = model.leader;
                unit.joining = model.leader != Unit.NOBODY;
            }
            Formation.join(next.terrain, unit, model.order);
            army.size++;
            return true;
        }
        return false;
    }
}
