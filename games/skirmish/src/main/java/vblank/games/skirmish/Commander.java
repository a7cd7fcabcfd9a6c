package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import vblank.api.Input;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Command;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.Viewport;

/** One player's view, cursor and selection. It turns pointing into commands, and only ever reads the battle. */
final class Commander {
    /** A press that moves less than this many pixels is a click, not a box. */
    private static final int DRAG = 4;

    /** How near the cursor must be to pick a unit. */
    private static final int SNAP = 2 * PIXEL;

    /** An enemy officer is small and on the move, so the mouse has this much help and the pad twice as much. */
    private static final int OFFICER_SNAP = 9 * PIXEL;

    private enum Grip {
        NOTHING,
        MAP,
        MINIMAP
    }

    /** 0 for the first player and 1 for the second, as in {@link Unit#commander}. */
    final int index;

    final Viewport viewport = new Viewport(Hud.BAR_HEIGHT, Hud.PANEL_TOP - Hud.BAR_HEIGHT);
    final Toolbar toolbar = new Toolbar();
    final Pointer pointer;
    final Selection selection;

    /** Whether the view keeps up with the selection. Scrolling ends it. */
    boolean following;

    /** Where the press began, on the map. */
    int anchorX;

    int anchorY;
    boolean boxing;

    private final Session session;
    private final Match match;
    private final Scrolling scrolling;
    private Grip grip = Grip.NOTHING;

    Commander(Session session, Match match, int index) {
        this.session = session;
        this.match = match;
        this.index = index;
        pointer = index == 0 ? session.pointer : new Pointer();
        selection = new Selection(index);
        scrolling = new Scrolling(pointer, viewport);
    }

    /** Starts off with a squad in hand and in view. */
    void begin(Army army) {
        selection.nextSquad(army);
        Unit head = army.units[selection.head];
        viewport.centreOn(head.x + viewport.width / 10 * PIXEL, head.y);
        pointer.moveTo(viewport.left + viewport.width * 2 / 3, viewport.top + viewport.height / 2);
    }

    void update(Input input, Battle battle) {
        if (scrolling.update(input, boxing)) following = false;
        if (pointer.pressed) {
            grip = overMap() ? Grip.MAP : overMinimap() ? Grip.MINIMAP : Grip.NOTHING;
            anchorX = x();
            anchorY = y();
            boxing = false;
        }
        if (grip == Grip.MINIMAP) {
            following = false;
            viewport.centreOn(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y));
        }
        if (grip == Grip.MAP && Grid.length(x() - anchorX, y() - anchorY) >= DRAG * PIXEL) boxing = true;
        if (!pointer.held) {
            if (grip == Grip.MAP) letGo(battle);
            cancel();
        }
        if (pointer.rightClicked) {
            if (overMap()) order(x(), y(), quarry(battle));
            else if (overMinimap()) order(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y), Unit.NOBODY);
        }
    }

    /** Keeps the selection and the view up with a new page. The view holds still under a press. */
    void review(Army army) {
        selection.review(army);
        Unit head = army.units[selection.head];
        if (following && selection.head != 0 && grip == Grip.NOTHING) viewport.follow(head.x, head.y);
    }

    /** Forgets a press that has not been let go. */
    void cancel() {
        grip = Grip.NOTHING;
        boxing = false;
    }

    /** Selects the whole army or the next squad, and follows it. */
    void call(Army army, boolean all) {
        if (all) selection.all(army);
        else selection.nextSquad(army);
        following = true;
        toolbar.open = false;
        session.play(Sounds.SELECT);
    }

    /** A recruit joins the selection. An officer does so only if it has none, and otherwise starts a squad. */
    void buy(Army army, UnitType kind) {
        boolean newSquad = kind.isOfficer() && army.units[selection.head].kind.isOfficer();
        match.command(new Command.Buy(Army.BLUE, index, kind, newSquad ? 0 : selection.head));
    }

    /** The place under the cursor. */
    int x() {
        return viewport.placeX(pointer.x);
    }

    int y() {
        return viewport.placeY(pointer.y);
    }

    boolean overMap() {
        return pointer.within(viewport.left, viewport.top, viewport.width, viewport.height);
    }

    /** The id of the enemy officer under the cursor, or {@link Unit#NOBODY}. */
    int quarry(Battle battle) {
        return nearest(battle.red().officers, (pointer.byMouse ? 1 : 2) * OFFICER_SNAP, battle.blue()::sees);
    }

    /** The id of the unit under the cursor that a click would select, or {@link Unit#NOBODY}. */
    int pointedAt(Army army) {
        return nearest(
                Arrays.asList(army.units),
                SNAP,
                unit -> selection.owns(unit) && unit.slot != 0 && !selection.units.has(unit.slot));
    }

    private int nearest(List<Unit> units, int reach, Predicate<Unit> test) {
        int x = x();
        int y = y();
        int best = Unit.NOBODY;
        int nearest = reach;
        for (Unit unit : units) {
            int gap = test.test(unit) ? unit.distanceTo(x, y) - unit.kind.radius : nearest;
            if (gap < nearest) {
                nearest = gap;
                best = unit.id;
            }
        }
        return best;
    }

    private boolean overMinimap() {
        return pointer.within(Minimap.LEFT, Minimap.TOP, Grid.COLUMNS, Grid.ROWS);
    }

    private void letGo(Battle battle) {
        Army army = battle.blue();
        int quarry = quarry(battle);
        int own = pointedAt(army);
        // A hurried click slips by a few pixels, and so does a press made while the pad's cursor is moving.
        boolean large = Grid.length(x() - anchorX, y() - anchorY) >= 3 * DRAG * PIXEL;
        if (boxing
                && (large
                        || (quarry == Unit.NOBODY
                                && !Squad.of(army, this::inBox).isEmpty()))) {
            selection.box(army, this::inBox);
        } else if (own != Unit.NOBODY && (quarry == Unit.NOBODY || selection.units.isEmpty())) {
            selection.squadOf(army, battle.units[own]);
        } else {
            order(x(), y(), quarry);
            return;
        }
        following = false;
        if (!selection.units.isEmpty()) session.play(Sounds.SELECT);
    }

    private boolean inBox(Unit unit) {
        return unit.x >= Math.min(anchorX, x()) - SNAP
                && unit.x <= Math.max(anchorX, x()) + SNAP
                && unit.y >= Math.min(anchorY, y()) - SNAP
                && unit.y <= Math.max(anchorY, y()) + SNAP;
    }

    /** The pad's view goes back to the troops, to see the order arrive. The map never moves under a mouse unasked. */
    private void order(int x, int y, int quarry) {
        if (selection.units.isEmpty()) {
            session.play(Sounds.REFUSE);
            return;
        }
        match.command(new Command.March(Army.BLUE, selection.units, x, y, quarry));
        following |= !pointer.byMouse;
    }
}
