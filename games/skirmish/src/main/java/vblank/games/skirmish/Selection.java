package vblank.games.skirmish;

import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;

/** One commander's selected units: a squad, or the whole army. It stays whole as recruits join it. */
final class Selection {
    Squad units = Squad.EMPTY;
    boolean all;

    /** The slot of the one that the camera follows and recruits join: an officer if there is one, or else headquarters'. */
    int head;

    private final int commander;

    Selection(int commander) {
        this.commander = commander;
    }

    /** Drops the fallen and takes in recruits. When an officer falls, the troops stay selected. */
    void review(Army army) {
        Squad was = units;
        if (!owns(army.units[head])) head = 0;
        for (int slot = 1; slot < army.units.length && !army.units[head].kind.isOfficer(); slot++) {
            Unit unit = army.units[slot];
            if (owns(unit) && (all || was.has(slot)) && (head == 0 || unit.kind.isOfficer())) head = slot;
        }
        int leader = army.units[head].leader;
        units = Squad.of(army, unit -> owns(unit) && (all || (head != 0 && unit.slot != 0 && unit.leader == leader)));
    }

    /** Selects all who have the same officer as a unit, or who like it have none. */
    void squadOf(Army army, Unit member) {
        all = false;
        units = Squad.EMPTY;
        head = member.leader == Unit.NOBODY ? member.slot : member.leader;
        review(army);
    }

    /** Steps through the squads in the order of their officers' slots, and then to those with no officer. */
    void nextSquad(Army army) {
        int current = !all && head != 0 ? army.units[head].leader : Unit.NOBODY;
        Unit next = army.hq();
        int fewestSteps = Integer.MAX_VALUE;
        for (Unit unit : army.units) {
            int steps = Math.floorMod(unit.leader - current - 1, army.units.length + 1);
            if (owns(unit) && unit.kind != UnitType.HQ && steps < fewestSteps) {
                fewestSteps = steps;
                next = unit;
            }
        }
        squadOf(army, next);
    }

    boolean owns(Unit unit) {
        return unit.health > 0 && unit.commander == commander;
    }
}
