package vblank.games.skirmish.rules;

import java.util.List;
import java.util.Random;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;

/**
 * The computer's general, and the slow reader. It locks one page and studies a few units of it in each update, for a
 * second or two, while the battle moves on in the other pages. Its plan is a little out of date, but it is about one
 * instant: no unit is counted twice or missed through having moved. It sees only what its own side can see.
 */
public final class Planner {
    private static final UnitType[] FIGHTERS = {UnitType.TROOPER, UnitType.BUGGY, UnitType.TANK};
    private static final int TROOPS_PER_OFFICER = 12;
    private static final int MOST_PURCHASES = 3;

    /** An order to a place this near the last one is not worth sending. */
    private static final int SAME_PLACE = 3 * Grid.TILE;

    private final PageManager<Battle> pages;
    private final int side;
    private final Mission.Enemy style;
    private final Random random;

    private ReadContext<Battle> view;
    private PlannerNotes notes;
    private int updatesHeld;

    /** Units born before this update are the attack; later ones guard the home side until there are enough of them. */
    private int lastWave = -1;

    private UnitType wanted = UnitType.TROOPER;

    Planner(PageManager<Battle> pages, int side, Mission.Enemy style, Random random) {
        this.pages = pages;
        this.side = side;
        this.style = style;
        this.random = random;
        view = pages.read();
        notes = new PlannerNotes(side, lastWave);
    }

    /** Does one update's share of the thinking. */
    void think(List<Command> commands) {
        Battle seen = view.page();
        int slots = seen.armies[side].units.length;
        int end = slots * (updatesHeld + 1) / style.thinking();
        for (int slot = slots * updatesHeld / style.thinking(); slot < end; slot++) notes.study(seen, slot);
        if (++updatesHeld < style.thinking()) return;

        if (!seen.over()) {
            buy(seen, commands);
            direct(seen, commands);
        }
        view.close();
        view = pages.read();
        notes = new PlannerNotes(side, lastWave);
        updatesHeld = 0;
    }

    /** The context that it is holding, for the overlay to look over its shoulder. */
    public ReadContext<Battle> view() {
        return view;
    }

    private void buy(Battle seen, List<Command> commands) {
        int ore = seen.armies[side].ore();
        int size = seen.armies[side].size;
        if (notes.officers * TROOPS_PER_OFFICER < size - 3) wanted = UnitType.OFFICER;
        for (int bought = 0; bought < MOST_PURCHASES && ore >= wanted.cost; bought++) {
            commands.add(new Command.Buy(side, wanted));
            ore -= wanted.cost;
            wanted = FIGHTERS[random.nextInt(FIGHTERS.length)];
            for (UnitType kind : FIGHTERS) {
                if (kind.beats(notes.commonestEnemy()) && random.nextBoolean()) wanted = kind;
            }
        }
    }

    private void direct(Battle seen, List<Command> commands) {
        if (notes.intruder != Unit.NOBODY) {
            Unit intruder = seen.units[notes.intruder];
            march(seen, notes.guard, intruder.x, intruder.y, commands);
        } else {
            int site = siteToGuard(seen);
            march(seen, notes.guard, seen.terrain.siteX(site), seen.terrain.siteY(site), commands);
        }
        if (notes.waveSize > 0) {
            boolean overrun = notes.intruders > notes.guardSize + 2;
            int site = overrun ? side : siteToAttack(seen, notes.waveX / notes.waveSize, notes.waveY / notes.waveSize);
            march(seen, notes.wave, seen.terrain.siteX(site), seen.terrain.siteY(site), commands);
        }
        if (notes.guardSize >= style.wave() && seen.tick >= style.peace() * 60 && notes.intruder == Unit.NOBODY) {
            lastWave = seen.tick;
        }
    }

    /** The nearest crystal of its own half that it lacks, or else the one nearest the enemy. */
    private int siteToGuard(Battle seen) {
        Unit hq = seen.armies[side].hq();
        int best = side;
        int bestScore = Integer.MIN_VALUE;
        // Sites come in pairs, blue's and then red's.
        for (int site = Terrain.FIRST_CRYSTAL + side; site < seen.owner.length; site += 2) {
            int distance = hq.distanceTo(seen.terrain.siteX(site), seen.terrain.siteY(site));
            int score = seen.owner[site] == side ? distance : Integer.MAX_VALUE - distance;
            if (score > bestScore) {
                bestScore = score;
                best = site;
            }
        }
        return best;
    }

    /** The nearest site of the enemy's half that it lacks. The enemy's headquarters is always one. */
    private int siteToAttack(Battle seen, int x, int y) {
        int best = 1 - side;
        if (seen.armies[side].reserves > 0) return best;
        int nearest = Integer.MAX_VALUE;
        for (int site = 1 - side; site < seen.owner.length; site += 2) {
            int distance = Grid.length(seen.terrain.siteX(site) - x, seen.terrain.siteY(site) - y);
            if (seen.owner[site] != side && distance < nearest) {
                nearest = distance;
                best = site;
            }
        }
        return best;
    }

    /** Orders a squad to a place, unless all are going there already. So an order that was lost is sent again. */
    private void march(Battle seen, Squad squad, int x, int y, List<Command> commands) {
        for (Unit unit : seen.armies[side].units) {
            if (squad.has(unit.slot) && Grid.length(unit.order.x() - x, unit.order.y() - y) > SAME_PLACE) {
                commands.add(new Command.March(side, squad, x, y));
                return;
            }
        }
    }
}
