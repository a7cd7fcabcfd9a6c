package vblank.games.skirmish.rules;

import java.util.List;

/** Where units come from: the opening line-up, free reserves, and those bought with ore. */
final class Barracks {
    private static final int STARTING_ORE = 60;

    /** The mix of the opening line-up and of the reserves, repeated as often as needed. */
    private static final List<UnitType> MIX = List.of(
            UnitType.OFFICER,
            UnitType.TROOPER,
            UnitType.TROOPER,
            UnitType.BUGGY,
            UnitType.TROOPER,
            UnitType.TANK,
            UnitType.TROOPER,
            UnitType.BUGGY,
            UnitType.TROOPER,
            UnitType.TANK,
            UnitType.TROOPER,
            UnitType.BUGGY,
            UnitType.TROOPER,
            UnitType.TANK);

    /** Recruits share this many places around the rallying point. */
    private static final int RALLY_PLACES = 24;

    private Barracks() {}

    static void deploy(Battle first, Army army) {
        Terrain terrain = first.terrain;
        int muster = terrain.muster(army.side);
        Order order = Order.to(terrain, Grid.centreX(muster), Grid.centreY(muster), Squad.EMPTY, 0);
        Mission mission = first.mission;
        army.oreParts = (army.side == Army.RED ? mission.enemy().ore() : STARTING_ORE) * Army.PARTS;
        army.reserves = army.side == Army.RED ? mission.enemy().reserves() : mission.reserves();
        army.hq().enlist(UnitType.HQ, terrain.siteX(army.side), terrain.siteY(army.side), 0);
        army.hq().order = order;
        for (int rank = 0; rank < mission.troops(); rank++) {
            Unit unit = army.units[1 + rank];
            unit.enlist(MIX.get(rank % MIX.size()), 0, 0, 0);
            Formation.post(terrain, unit, order, rank);
            unit.x = unit.postX;
            unit.y = unit.postY;
        }
    }

    /** Replaces the fallen, while there are reserves. */
    static void reinforce(Battle now, Battle next, Army army) {
        Army was = now.armies[army.side];
        army.size = was.size;
        army.reserves = was.reserves;
        if (army.reserves == 0) return;
        if (army.heard(News.UNIT_DOWN) || army.heard(News.OFFICER_DOWN))
            army.size = Squad.allOf(army).size() - 1;
        while (army.reserves > 0 && army.size < now.mission.troops()) {
            if (!recruit(next, army, MIX.get(army.reserves % MIX.size()))) return;
            army.reserves--;
        }
    }

    static void sell(Battle next, Army army, UnitType kind) {
        if (army.ore() < kind.cost) {
            army.tell(News.NO_ORE);
        } else if (army.size < next.mission.armyLimit() && recruit(next, army, kind)) {
            army.oreParts -= kind.cost * Army.PARTS;
            army.tell(News.RECRUITED);
        } else {
            army.tell(News.ARMY_FULL);
        }
    }

    /** A recruit steps out of headquarters with the order that headquarters itself last had. */
    private static boolean recruit(Battle next, Army army, UnitType kind) {
        Unit hq = army.hq();
        if (!hq.alive()) return false;
        for (Unit unit : army.units) {
            if (unit.alive() || unit.wreck > 0) continue;
            unit.enlist(kind, hq.x + (unit.slot % 5 - 2) * 2 * Grid.PIXEL, hq.y + Grid.TILE, next.tick);
            Formation.post(next.terrain, unit, hq.order, unit.slot % RALLY_PLACES);
            army.size++;
            return true;
        }
        return false;
    }
}
