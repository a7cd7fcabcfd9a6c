package vblank.games.skirmish;

import java.util.function.Predicate;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;

/** Which of one commander's units are selected. A squad, or the whole army, stays whole as recruits join it. */
final class Selection {
    private enum Kind {
        BOX,
        SQUAD,
        ARMY
    }

    Squad units = Squad.EMPTY;

    /** The slot of the one that the camera follows and recruits join: an officer if there is one, or else headquarters'. */
    int head;

    private final int commander;
    private Kind kind = Kind.BOX;

    Selection(int commander) {
        this.commander = commander;
    }

    /** Drops the fallen and takes in recruits. */
    void review(Army army) {
        Squad was = units;
        select(army, unit -> kind == Kind.ARMY || was.has(unit.slot));
        if (kind == Kind.SQUAD && head != 0) squadOf(army, army.units[head]);
    }

    void all(Army army) {
        kind = Kind.ARMY;
        review(army);
    }

    void box(Army army, Predicate<Unit> inside) {
        kind = Kind.BOX;
        select(army, unit -> unit.kind != UnitType.HQ && inside.test(unit));
    }

    /** All who have the same officer as a unit, or who like it have none. */
    void squadOf(Army army, Unit member) {
        box(army, unit -> unit.leader == member.leader);
        kind = Kind.SQUAD;
    }

    /** Steps through the squads in the order of their officers' slots, and then to those with no officer. */
    void nextSquad(Army army) {
        int current = kind == Kind.SQUAD && head != 0 ? army.units[head].leader : Unit.NOBODY;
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

    private void select(Army army, Predicate<Unit> test) {
        units = Squad.of(army, unit -> unit.commander == commander && test.test(unit));
        if (!units.has(head)) head = 0;
        for (int slot = 1; slot < army.units.length && !army.units[head].kind.isOfficer(); slot++) {
            if (units.has(slot) && (head == 0 || army.units[slot].kind.isOfficer())) head = slot;
        }
    }
}
