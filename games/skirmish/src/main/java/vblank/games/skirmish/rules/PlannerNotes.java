package vblank.games.skirmish.rules;

/** A planner's notes on one page, taken a slot at a time. They only add up because the page holds still. */
final class PlannerNotes {
    /** An enemy this near headquarters is an intruder. */
    private static final int HOME = 90 * Grid.PIXEL;

    private final int side;
    private final int lastWave;

    Squad guard = Squad.EMPTY;
    int guardSize;
    Squad wave = Squad.EMPTY;
    int waveSize;

    /** The sums of the wave's places. */
    int waveX;

    int waveY;
    int officers;

    /** The id of the visible enemy nearest to headquarters, if any is near. */
    int intruder = Unit.NOBODY;

    int intruders;
    private int intruderDistance = HOME;

    /** The worth in ore of the enemy's visible troopers, buggies and tanks. */
    private int troopers;

    private int buggies;
    private int tanks;

    PlannerNotes(int side, int lastWave) {
        this.side = side;
        this.lastWave = lastWave;
    }

    void study(Battle page, int slot) {
        Army army = page.armies[side];
        Unit own = army.units[slot];
        Unit enemy = page.armies[1 - side].units[slot];
        if (own.alive()) count(own);
        if (enemy.alive() && army.sees(enemy)) spot(enemy, army.hq());
    }

    UnitType commonestEnemy() {
        if (tanks > troopers && tanks > buggies) return UnitType.TANK;
        return buggies > troopers ? UnitType.BUGGY : UnitType.TROOPER;
    }

    private void count(Unit unit) {
        if (unit.kind == UnitType.OFFICER) officers++;
        if (unit.kind != UnitType.HQ && unit.born <= lastWave) {
            wave = wave.with(unit.slot);
            waveSize++;
            waveX += unit.x;
            waveY += unit.y;
        } else {
            guard = guard.with(unit.slot);
            if (unit.kind != UnitType.HQ) guardSize++;
        }
    }

    private void spot(Unit enemy, Unit hq) {
        if (enemy.kind == UnitType.TROOPER) troopers += enemy.kind.cost;
        if (enemy.kind == UnitType.BUGGY) buggies += enemy.kind.cost;
        if (enemy.kind == UnitType.TANK) tanks += enemy.kind.cost;
        int distance = hq.distanceTo(enemy.x, enemy.y);
        if (distance < HOME) intruders++;
        if (distance < intruderDistance) {
            intruderDistance = distance;
            intruder = enemy.id;
        }
    }
}
