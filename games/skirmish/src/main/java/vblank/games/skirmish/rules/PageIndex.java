package vblank.games.skirmish.rules;

import java.util.Arrays;

/**
 * Finishes a page, once every unit is written, with what the next update will look up in it: who stands on each tile, where
 * the officers are, and what damage each unit has just taken. A shooter therefore never writes to its victim.
 */
final class PageIndex {
    private PageIndex() {}

    static void build(Battle page) {
        Arrays.fill(page.firstOnTile, Unit.NOBODY);
        Arrays.fill(page.visitors, 0);
        for (Army army : page.armies) {
            int size = 0;
            army.officers.clear();
            Arrays.fill(army.followers, 0);
            army.sites = 0;
            for (int site = 0; site < page.owner.length; site++) {
                if (page.owner[site] == army.side) army.sites |= 1 << site;
            }
            for (Unit unit : army.units) {
                if (unit.health == 0) continue;
                if (unit.sinceShot() == Unit.FLIGHT) hit(page, unit, page.units[unit.target]);
                if (unit.kind == UnitType.HQ) continue;
                size++;

                int tile = Grid.tileAt(unit.x, unit.y);
                page.nextOnTile[unit.id] = page.firstOnTile[tile];
                page.firstOnTile[tile] = unit.id;
                if (unit.leader != Unit.NOBODY) army.followers[unit.leader]++;
                if (unit.leader != unit.slot) continue;
                army.officers.add(unit);
                int site = page.terrain.siteAt[tile];
                if (site != Terrain.NO_SITE) page.visitors[site] |= 1 << army.side;
            }
            army.size = size;
        }
    }

    private static void hit(Battle page, Unit shooter, Unit victim) {
        boolean safe = victim.kind == UnitType.HQ && page.mission.objective() == Objective.HUNT;
        if (victim.alive() && !safe) victim.wounds += shooter.kind.damageTo(victim.kind);
    }
}
