package vblank.games.skirmish.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A planner's notes on one page, taken a slot at a time. They only add up because the page holds still. */
final class PlannerNotes {
    /** Its own squads, by the slot of the officer. Those who have none are under headquarters' slot. */
    final Squad[] squads;

    final List<Unit> enemies = new ArrayList<>();

    private final Battle page;
    private final Army army;

    PlannerNotes(Battle page, int side) {
        this.page = page;
        army = page.armies[side];
        squads = new Squad[army.units.length];
        Arrays.fill(squads, Squad.EMPTY);
    }

    void study(int slot) {
        if (slot == 0) return;
        Unit own = army.units[slot];
        if (own.alive() && (own.leader != Unit.NOBODY || own.commander != Planner.GARRISON)) {
            int leader = Math.max(0, own.leader);
            squads[leader] = squads[leader].with(slot);
        }
        Unit enemy = page.armies[1 - army.side].units[slot];
        if (enemy.alive()) enemies.add(enemy);
    }

    /** The id of the nearest enemy officer within a distance of a unit, or {@link Unit#NOBODY}. */
    int officerNear(Unit unit, int distance) {
        int best = Unit.NOBODY;
        int nearest = distance;
        for (Unit officer : page.armies[1 - army.side].officers) {
            if (unit.within(nearest, officer)) {
                nearest = unit.distanceTo(officer.x, officer.y);
                best = officer.id;
            }
        }
        return best;
    }
}
