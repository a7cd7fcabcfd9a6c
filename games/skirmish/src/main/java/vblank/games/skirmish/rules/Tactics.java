package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.parts.PathFinder;

/**
 * How a unit chooses its target and its heading. It fights what is in its way, but keeps going if the enemy is behind
 * it, so one kind of order serves to attack and to retreat.
 */
final class Tactics {
    /** How near an enemy's edge must be for a unit to notice it. */
    private static final int ALERT = 38 * PIXEL;

    /** How much farther away a unit will pick an enemy of the kind that it beats. */
    private static final int PREFERENCE = 8 * PIXEL;

    /** Within this distance of its post, a unit stands its ground whichever side the enemy comes from. */
    private static final int POST_GUARD = 24 * PIXEL;

    /** An officer backs away from an enemy this near. */
    private static final int TOO_CLOSE = 31 * PIXEL;

    private static final int POINT_BLANK = 18 * PIXEL;
    private static final int CHASE = 60 * PIXEL;
    private static final int LEAD = 22 * PIXEL;
    private static final int AT_POST = 4 * PIXEL;
    private static final int STRAIGHT_WALK = 64 * PIXEL;

    private Tactics() {}

    static void think(Battle now, Unit unit) {
        Army army = now.armies[unit.side];
        int quarry = quarry(now, unit);
        if (unit.sinceShot() > Unit.FLIGHT) {
            if (quarry != Unit.NOBODY && inRange(unit, now.units[quarry])) unit.target = quarry;
            else if (!engaged(now, unit)) unit.target = chooseTarget(now, unit);
        }
        if (unit.kind == UnitType.HQ) return;
        if (unit.panic > 0) {
            head(unit, army.hq().x - unit.x, army.hq().y - unit.y);
        } else if (quarry != Unit.NOBODY && (!unit.kind.isOfficer() || unit.target == Unit.NOBODY)) {
            // An officer follows the hunt only until it meets an enemy.
            Unit hunted = now.units[quarry];
            if (unit.within(POINT_BLANK, hunted)) head(unit, 0, 0);
            else head(unit, hunted.x - unit.x, hunted.y - unit.y);
        } else {

            int toPost = unit.distanceTo(unit.postX, unit.postY);
            march(now.terrain, unit, toPost);
            if (unit.target != Unit.NOBODY) fight(now, unit, toPost);
            else if (unit.leader != Unit.NOBODY) keepPace(unit, army.units[unit.leader]);
        }
    }

    /** The enemy that its order names, if alive, near and with nothing in the way. */
    private static int quarry(Battle now, Unit unit) {
        if (unit.order.quarry() == Unit.NOBODY) return Unit.NOBODY;
        Unit quarry = now.units[unit.order.quarry()];
        boolean near = quarry.aliveSince(unit.order.issued()) && unit.within(CHASE, quarry);
        return near && (inRange(unit, quarry) || now.terrain.clear(unit.x, unit.y, quarry.x, quarry.y))
                ? quarry.id
                : Unit.NOBODY;
    }

    /** On the march, the quick wait for their officer. */
    private static void keepPace(Unit unit, Unit officer) {
        boolean ahead = (unit.x - officer.x) * unit.dx + (unit.y - officer.y) * unit.dy > 0;
        if (ahead
                && officer.order.issued() == unit.order.issued()
                && (officer.dx != 0 || officer.dy != 0)
                && !unit.within(LEAD, officer)) dawdle(unit);
    }

    private static void dawdle(Unit unit) {
        unit.dx /= 2;
        unit.dy /= 2;
    }

    private static void fight(Battle now, Unit unit, int toPost) {
        Unit target = now.units[unit.target];
        int towardsX = target.x - unit.x;
        int towardsY = target.y - unit.y;
        if (toPost > POST_GUARD && towardsX * unit.dx + towardsY * unit.dy < 0) return;
        if (unit.kind.isOfficer() && unit.within(TOO_CLOSE, target)) {
            head(unit, -towardsX, -towardsY);
            dawdle(unit);
        } else if (inRange(unit, target)) {
            head(unit, 0, 0);
            unit.facesLeft = towardsX < 0;
        } else if (now.terrain.clear(unit.x, unit.y, unit.x + towardsX / 2, unit.y + towardsY / 2)) {
            head(unit, towardsX, towardsY);
        }
    }

    static boolean inRange(Unit unit, Unit target) {
        return unit.distanceTo(target.x, target.y) <= unit.kind.range + target.kind.radius;
    }

    private static boolean engaged(Battle now, Unit unit) {
        if (unit.target == Unit.NOBODY) return false;
        Unit target = now.units[unit.target];
        // A headquarters can wait, if a defender turns up, and an officer must watch whoever is nearest.
        return target.alive() && target.kind != UnitType.HQ && !unit.kind.isOfficer() && inRange(unit, target);
    }

    private static int chooseTarget(Battle now, Unit unit) {
        int x = unit.x;
        int y = unit.y;
        int box = ALERT + UnitType.HQ.radius;
        int best = Unit.NOBODY;
        int bestScore = ALERT;
        for (Unit enemy : now.armies[1 - unit.side].units) {
            if (enemy.health == 0) continue;
            int dx = enemy.x - x;
            if (dx > box || dx < -box) continue;
            int score = Grid.length(dx, enemy.y - y) - enemy.kind.radius;
            if (score <= unit.kind.range && unit.kind.beats(enemy.kind)) score -= PREFERENCE;
            // Unless it is ordered to hunt, it shoots at an officer or a building only for want of anyone else.
            if (enemy.leader == enemy.slot || enemy.slot == 0) score = Math.max(score, ALERT - 1);
            if (score < bestScore) {
                bestScore = score;
                best = enemy.id;
            }
        }
        return best;
    }

    private static void march(Terrain terrain, Unit unit, int toPost) {
        if (toPost <= AT_POST) {
            head(unit, 0, 0);
        } else if (toPost < STRAIGHT_WALK && terrain.clear(unit.x, unit.y, unit.postX, unit.postY)) {
            head(unit, unit.postX - unit.x, unit.postY - unit.y);
            // Near enough is good enough, or two units with the same post would jostle for ever.
            if (toPost < 2 * AT_POST && unit.target == Unit.NOBODY) {
                unit.postX = (unit.postX + unit.x) / 2;
                unit.postY = (unit.postY + unit.y) / 2;
            }
        } else {
            PathFinder.Cell here = new PathFinder.Cell(unit.x / Grid.TILE, unit.y / Grid.TILE);
            PathFinder.Cell next = unit.order.way().next(here);
            head(unit, (next.column() - here.column()) * Grid.TILE, (next.row() - here.row()) * Grid.TILE);
        }
    }

    private static void head(Unit unit, int towardsX, int towardsY) {
        int length = Math.max(1, Grid.length(towardsX, towardsY));
        unit.dx = towardsX * unit.kind.speed / length;
        unit.dy = towardsY * unit.kind.speed / length;
        if (unit.dx != 0) unit.facesLeft = unit.dx < 0;
    }
}
