package vblank.games.skirmish.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;

/**
 * The computer's commander, and the slow reader. It locks one page and studies a few units of it in each update, for a
 * second or two, while the battle moves on in the other pages. Its plan is a little out of date, but it is about one
 * instant: no unit is counted twice or missed through having moved.
 */
public final class Planner {
    /** The {@link Unit#commander} of those who keep to their posts. */
    static final int GARRISON = 1;

    private static final List<UnitType> FIGHTERS = List.of(UnitType.TROOPER, UnitType.BUGGY, UnitType.TANK);

    /** An attack goes on until fewer than this are left. */
    private static final int REMNANT = 3;

    /** It defends headquarters for this many updates after a hit. */
    private static final int ALARM = 4 * 60;

    private static final int HUNTING = 68 * Grid.PIXEL;
    private static final int HOME = 80 * Grid.PIXEL;

    /** An order to a place this near the last one is not worth sending. */
    private static final int SAME_PLACE = 3 * Grid.TILE;

    private final PageManager<Battle> pages;
    private final int side;
    private final Mission.Enemy style;
    private final Random random;

    /** The update in which its peace ends, which differs from battle to battle. */
    private final int war;

    /** Commands go out one an update, since finding a route is dear. */
    private final List<Command> plan = new ArrayList<>();

    private ReadContext<Battle> view;
    private PlannerNotes notes;
    private int updatesHeld;

    /** The update before which it starts no hunt: like a player with one cursor, it cannot be everywhere. */
    private int busyUntil;

    /** What it mostly buys: a whim at first, and later whatever beats an enemy picked at random. */
    private UnitType favourite;

    Planner(PageManager<Battle> pages, int side, Mission.Enemy style, Random random) {
        this.pages = pages;
        this.side = side;
        this.style = style;
        this.random = random;
        favourite = FIGHTERS.get(random.nextInt(FIGHTERS.size()));
        war = style.peace() * 60 + random.nextInt(10 * 60);
        view = pages.read();
        notes = new PlannerNotes(view.page(), side);
    }

    /** Does one update's share of the thinking. */
    void think(List<Command> commands) {
        if (!plan.isEmpty()) commands.add(plan.remove(0));
        Battle seen = view.page();
        int slots = seen.armies[side].units.length;
        int end = slots * (updatesHeld + 1) / style.thinking();
        for (int slot = slots * updatesHeld / style.thinking(); slot < end; slot++) notes.study(slot);
        if (++updatesHeld < style.thinking()) return;

        Army army = seen.armies[side];
        if (!seen.over()) {
            if (army.reserves == 0) buy(seen, army);
            for (Unit officer : army.officers) direct(seen, officer);
            gatherStrays(seen, army);
        }
        view.close();
        view = pages.read();
        notes = new PlannerNotes(view.page(), side);
        updatesHeld = 0;
    }

    /** The context that it is holding, for the overlay to look over its shoulder. */
    public ReadContext<Battle> view() {
        return view;
    }

    /** Fills up a squad that is not yet attacking, or else starts one. */
    private void buy(Battle seen, Army army) {
        if (!notes.enemies.isEmpty()) {
            UnitType threat = notes.enemies.get(random.nextInt(notes.enemies.size())).kind;
            for (UnitType kind : FIGHTERS) {
                if (kind.beats(threat)) favourite = kind;
            }
        }
        for (Unit officer : army.officers) {
            if (officer.commander == GARRISON || attacking(seen, officer)) continue;
            // The choice depends on the squad's size, so it does not change while the ore is saved up.
            for (int size = notes.squads[officer.slot].size(), ore = army.ore(); ; size++) {
                UnitType kind = size % 3 == 0 ? FIGHTERS.get(size / 3 % 3) : favourite;
                ore -= kind.cost;
                if (ore < 0) return;
                plan.add(new Command.Buy(side, 0, kind, officer.slot));
            }
        }
        plan.add(new Command.Buy(side, 0, UnitType.OFFICER, 0));
    }

    private void direct(Battle seen, Unit officer) {
        Squad squad = notes.squads[officer.slot];
        Unit hq = seen.armies[side].hq();
        int quarry = notes.officerNear(officer, HUNTING);
        if (quarry != Unit.NOBODY) {
            boolean garrison = officer.commander == GARRISON;
            int x = garrison ? officer.order.x() : seen.units[quarry].x;
            int y = garrison ? officer.order.y() : seen.units[quarry].y;
            if (seen.tick < busyUntil || quarry == officer.order.quarry()) return;
            busyUntil = seen.tick + 1 + random.nextInt(2 * 60 * style.rest());
            plan.add(new Command.March(side, squad, x, y, quarry));
        } else if (officer.commander != GARRISON) {
            int site = seen.tick - hq.lastHit < ALARM && !abroad(officer) ? side : chooseSite(seen, officer);
            march(seen, squad, seen.terrain.siteX(site), seen.terrain.siteY(site));
        }
    }

    /** Sends those who have lost their officer home, where the next will find them. */
    private void gatherStrays(Battle seen, Army army) {
        march(seen, notes.squads[0], army.hq().order.x(), army.hq().order.y());
    }

    /**
     * The nearest site that it lacks. A squad that is not attacking keeps to its own half, and once that is won stands at
     * the nearest crystal. In a battle for officers, it leaves headquarters alone.
     */
    private int chooseSite(Battle seen, Unit officer) {
        boolean attacking = attacking(seen, officer);
        int best = side;
        int nearest = Integer.MAX_VALUE;
        boolean storming = attacking && seen.mission.objective() != Objective.HUNT;
        for (int site = storming ? 0 : Terrain.FIRST_CRYSTAL; site < seen.owner.length; site++) {
            // Sites come in pairs, blue's and then red's.
            if (!attacking && (site % 2 != side || guarded(seen, site))) continue;
            int distance = officer.distanceTo(seen.terrain.siteX(site), seen.terrain.siteY(site));
            if (seen.owner[site] == side) distance += Grid.COLUMNS * Grid.TILE;
            if (distance < nearest) {
                nearest = distance;
                best = site;
            }
        }
        return best;
    }

    /** Whether the peace keeps it from a site, because blue started out beside it. */
    private boolean guarded(Battle seen, int site) {
        return seen.tick < war
                && seen.mission.objective() == Objective.RESCUE
                && seen.general().distanceTo(seen.terrain.siteX(site), seen.terrain.siteY(site)) < HOME;
    }

    private boolean attacking(Battle seen, Unit officer) {
        // Its squads set out one after another.
        if (seen.tick < war + (war + 97 * officer.slot) % 600) return false;
        return notes.squads[officer.slot].size() >= (abroad(officer) ? REMNANT : style.wave());
    }

    /** Whether it is bound for the enemy's half. */
    private boolean abroad(Unit unit) {
        return (unit.order.x() < Grid.COLUMNS * Grid.TILE / 2) == (side == Army.RED);
    }

    /** Orders a squad to a place, unless all are going there already. So an order that was lost is sent again. */
    private void march(Battle seen, Squad squad, int x, int y) {
        for (Unit unit : seen.armies[side].units) {
            if (squad.has(unit.slot) && Grid.length(unit.order.x() - x, unit.order.y() - y) > SAME_PLACE) {
                plan.add(new Command.March(side, squad, x, y));
                return;
            }
        }
    }
}
