package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.PIXEL;

/**
 * One unit's update. It may read anything in the current page, and writes only its own place in the next. So two units
 * that collide each see where the other <em>was</em>, and two that shoot each other both fall.
 */
final class UnitUpdate {
    /** Units choose a target and a heading once in this many updates, each at its own moment. */
    private static final int THINKING = 8;

    private static final int HARDEST_PUSH = PIXEL / 2;
    private static final int CROWDED = PIXEL / 4;

    /** Units push each other when nearer than this. It is one tile, so only neighbouring rows need searching. */
    private static final int ELBOW_ROOM = Grid.TILE;

    /** Sprites are wider than tall, so across there is a third more room. */
    private static final int ELBOW_ACROSS = ELBOW_ROOM * 4 / 3;

    /** At one of its own sites, a unit that has not been hit for this many updates mends. */
    private static final int REST = 120;

    private UnitUpdate() {}

    /** {@code army} is the unit's own in the next page. It is only told news, which adds up alike in any order. */
    static void update(Battle now, Unit was, Unit unit, Army army) {
        if (!was.alive() && was.wreck == 0) {
            unit.health = 0;
            unit.wreck = 0;
            return;
        }
        unit.carryOn(was);
        if (!was.alive()) {
            unit.wreck--;
            return;
        }
        if (was.wounds > 0) suffer(now, unit, army);
        if (!unit.alive()) return;
        for (int i = 0; i < now.arrived.size(); i++) listen(now, unit, now.arrived.get(i));
        if (unit.panic > 0) unit.panic--;
        if ((now.tick + unit.slot) % THINKING == 0) {
            if (unit.kind != UnitType.HQ) Leadership.think(now, unit);
            if (unit.kind != UnitType.HQ && now.tick - unit.lastHit > REST && atHome(now, unit))
                unit.health = Math.min(unit.kind.health, unit.health + 1);
            Tactics.think(now, unit);
        }
        shoot(now, unit, army);
        if (unit.kind != UnitType.HQ) move(now, unit);
    }

    private static void suffer(Battle now, Unit unit, Army army) {
        unit.health = Math.max(0, unit.health - unit.wounds);
        unit.wounds = 0;
        unit.lastHit = now.tick;
        if (!unit.led) unit.panic = Math.max(unit.panic, Leadership.FLINCH_TIME);
        if (unit.kind == UnitType.HQ) army.tell(News.HQ_HIT);
        if (unit.kind.isOfficer()) army.tell(News.OFFICER_HIT);
        if (unit.alive()) return;
        unit.wreck = Unit.WRECK_TIME;
        army.tell(unit.kind.isOfficer() ? News.OFFICER_DOWN : News.UNIT_DOWN);
    }

    /** A slow runner's order does not undo a later one by radio, nor bind a recruit who has taken a dead unit's slot. */
    private static void listen(Battle now, Unit unit, Signal signal) {
        Order order = signal.order();
        boolean mine = signal.side() == unit.side && signal.squad().has(unit.slot) && unit.born < order.issued();
        if (mine && order.issued() >= unit.order.issued()) {
            Formation.post(now.terrain, unit, order, order.squad().rank(unit.slot));
            unit.joining = false;
        }
    }

    private static void shoot(Battle now, Unit unit, Army army) {
        if (unit.reload > 0) {
            if (unit.commanded() || unit.sinceShot() <= Unit.FLIGHT || now.tick % 2 == 0) unit.reload--;
        } else if (unit.target != Unit.NOBODY && unit.panic == 0) {
            Unit target = now.units[unit.target];
            if (target.alive() && Tactics.inRange(unit, target)) {
                unit.reload = unit.kind.reload;
                army.tell(unit.kind == UnitType.TANK ? News.SHELL : News.SHOT);
            }
        }
    }

    /** Adds up the pushes of all who stand too near in the current page, and moves. */
    private static void move(Battle now, Unit unit) {
        int x = unit.x;
        int y = unit.y;
        int pushX = 0;
        int pushY = 0;
        int[] firstOnTile = now.firstOnTile;
        int first = Grid.tileAt(Math.max(0, x - ELBOW_ACROSS), y);
        int more = Math.min(COLUMNS - 1, (x + ELBOW_ACROSS) / Grid.TILE) - first % COLUMNS;
        for (int left = first - COLUMNS; left <= first + COLUMNS; left += COLUMNS) {
            for (int tile = left; tile <= left + more; tile++) {
                for (int id = firstOnTile[tile]; id != Unit.NOBODY; id = now.nextOnTile[id]) {
                    Unit other = now.units[id];
                    int awayX = (x - other.x) * 3 / 4;
                    int awayY = y - other.y;
                    if (awayX * awayX + awayY * awayY >= ELBOW_ROOM * ELBOW_ROOM || id == unit.id) continue;
                    if (awayX == 0 && awayY == 0) awayX = id < unit.id ? 1 : -1;
                    int distance = Grid.length(awayX, awayY);
                    int overlap = distance < ELBOW_ROOM ? ELBOW_ROOM - distance : 0;
                    pushX += awayX * overlap / distance;
                    pushY += awayY * overlap / distance;
                }
            }
        }
        advance(now.terrain, unit, pushX, pushY);
    }

    /** A unit that meets a crowd head on steps sideways, so that armies spread into a line and do not pile up. */
    private static void advance(Terrain terrain, Unit unit, int pushX, int pushY) {
        int dx = unit.dx;
        int dy = unit.dy;
        if (dx * pushX + dy * pushY < -unit.kind.speed * CROWDED) {
            int turn = dx * pushY - dy * pushX > 0 ? 1 : -1;
            dx = unit.dx / 4 - turn * unit.dy * 3 / 4;
            dy = unit.dy / 4 + turn * unit.dx * 3 / 4;
        }
        int toX = unit.x + dx + Grid.clamp(pushX / 3, -HARDEST_PUSH, HARDEST_PUSH);
        int toY = unit.y + dy + Grid.clamp(pushY / 3, -HARDEST_PUSH, HARDEST_PUSH);
        if (terrain.open[Grid.tileAt(toX, unit.y)]) unit.x = toX;
        if (terrain.open[Grid.tileAt(unit.x, toY)]) unit.y = toY;
    }

    private static boolean atHome(Battle now, Unit unit) {
        int site = now.terrain.siteAt[Grid.tileAt(unit.x, unit.y)];
        return site != Terrain.NO_SITE && now.owner[site] == unit.side;
    }
}
