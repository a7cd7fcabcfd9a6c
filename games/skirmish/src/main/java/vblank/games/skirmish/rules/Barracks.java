package vblank.games.skirmish.rules;

import java.util.List;

/** Where units come from: the opening line-up, free reserves, and those bought with ore. */
final class Barracks {
    private static final int STARTING_ORE = 60;

    /** The squad that an opening line-up repeats as often as needed. */
    private static final List<UnitType> SQUAD = List.of(
            UnitType.OFFICER,
            UnitType.TROOPER,
            UnitType.TROOPER,
            UnitType.BUGGY,
            UnitType.TROOPER,
            UnitType.TANK,
            UnitType.TROOPER,
            UnitType.BUGGY);

    /** How many of it are given to a second commander, if there is no squad to spare. */
    private static final int GIFT = 5;

    private Barracks() {}

    static void deploy(Battle first, Army army) {
        Terrain terrain = first.terrain;
        Mission mission = first.mission;
        army.oreParts = STARTING_ORE * Army.PARTS;
        army.reserves = mission.reserves();
        army.hq().enlist(UnitType.HQ, terrain.siteX(army.side), terrain.siteY(army.side), 0);
        army.hq().order = lineUp(terrain, army, 1, mission.troops(), terrain.muster(army.side));
        int slot = 1 + mission.troops();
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
            if (guard && Leadership.hears(army.hq(), army.units[unit.leader]))
                recruit(next, army, unit.kind, unit.commander, unit);
            else if (army.reserves > 0 && recruit(next, army, unit.kind, unit.commander, unit)) army.reserves--;
        }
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
    static void share(Battle now, Battle next) {
        List<Unit> officers = now.blue().officers;
        for (int i = 1; i < officers.size(); i += 2) {
            for (Unit unit : next.blue().units) {
                if (unit.leader == officers.get(i).slot) unit.commander = 1;
            }
        }
        if (officers.size() > 1) return;
        for (UnitType kind : SQUAD.subList(0, GIFT)) {
            if (recruit(next, next.blue(), kind, 1, next.blue().hq())) next.red().oreParts += kind.cost * Army.PARTS;
        }
    }

    /** Stands squads around a tile, and returns the order that holds them there. */
    private static Order lineUp(Terrain terrain, Army army, int firstSlot, int troops, int tile) {
        Order order =
                Order.of(terrain, new Command.March(army.side, Squad.EMPTY, Grid.centreX(tile), Grid.centreY(tile)), 0);
        for (int rank = 0; rank < troops; rank++) {
            Unit unit = army.units[firstSlot + rank];
            unit.enlist(SQUAD.get(rank % SQUAD.size()), 0, 0, 0);
            unit.leader = unit.slot - rank % SQUAD.size();
            Formation.post(terrain, unit, order, rank / SQUAD.size(), rank % SQUAD.size());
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
