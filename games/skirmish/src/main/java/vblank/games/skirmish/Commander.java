package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.api.Sound;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Command;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.Viewport;
import vblank.kit.ReadContext;
import vblank.parts.Pads;

/** One player's view, cursor and selection. It turns pointing into commands, and only ever reads the battle. */
final class Commander {
    /** A press that moves less than this many pixels is a click, not a drag. */
    private static final int DRAG = 6;

    /** How near the cursor must be to pick a unit. An enemy officer is small and on the move, so it gets more help. */
    private static final int SNAP = 2 * PIXEL;

    private static final int OFFICER_SNAP = 10 * PIXEL;

    /** The pad's cursor scrolls the map once it is this near the edge of the view. */
    private static final int MARGIN = 18;

    private static final int SCROLL_SPEED = 3;

    private enum Grip {
        NOTHING,
        CLICK,
        DRAG,
        MINIMAP
    }

    /** 0 for the first player and 1 for the second, as in {@link Unit#commander}. */
    final int index;

    final Pointer pointer;
    final Selection selection;
    final Viewport viewport;

    /** The button of the panel that is under the mouse, or that the pad has stepped to after B. */
    @Nullable
    Tool tool;

    /** Whether the view keeps up with the selection. Scrolling ends it. */
    boolean following;

    private final Match match;
    private final Consumer<Sound> speaker;
    private Grip grip = Grip.NOTHING;
    private int gripX;
    private int gripY;
    private int steeringTime;

    /** Starts off with a squad in hand and in view. Two commanders have half of the screen each. */
    Commander(Match match, int index, boolean shared, Pointer pointer, Consumer<Sound> speaker) {
        this.match = match;
        this.index = index;
        this.pointer = pointer;
        this.speaker = speaker;
        int width = shared ? Screen.WIDTH / 2 - 1 : Screen.WIDTH;
        viewport = new Viewport(index * (Screen.WIDTH - width), Hud.BAR_HEIGHT, width, Hud.PANEL_TOP - Hud.BAR_HEIGHT);
        selection = new Selection(index);
        try (ReadContext<Battle> view = match.read()) {
            selection.nextSquad(view.page().blue());
            Unit head = view.page().blue().units[selection.head];
            viewport.centreOn(head.x + width / 6 * PIXEL, head.y);
        }
        pointer.moveTo(viewport.left + width * 2 / 3, viewport.top + viewport.height / 2);
    }

    void update(Input input, Battle battle) {
        selection.review(battle.blue());
        chooseTool(input);
        if (tool != null && pointer.pressed) use(tool, battle.blue());
        else if (tool == null || pointer.byMouse) point(input, battle);
        // The view holds still under a press.
        if (following && selection.head != 0 && grip == Grip.NOTHING)
            viewport.follow(battle.blue().units[selection.head]);
    }

    private void chooseTool(Input input) {
        Tool was = tool;
        if (pointer.byMouse || input.pressed(Button.UP)) tool = null;
        if (pointer.byMouse) {
            for (Tool each : Tool.ROW) {
                if (pointer.within(each.x, Tool.TOP, each.width + 1, Tool.HEIGHT)) tool = each;
            }
        } else if (input.pressed(Button.B)) {
            tool = tool == null ? Tool.NEXT : null;
        } else if (tool != null) {
            int step = (input.repeated(Button.RIGHT) ? 1 : 0) - (input.repeated(Button.LEFT) ? 1 : 0);
            tool = Tool.ROW.get(Math.floorMod(Tool.ROW.indexOf(tool) + step, Tool.ROW.size()));
        }
        if (tool != was && !pointer.byMouse) speaker.accept(Sounds.TICK);
    }

    /** A recruit joins the selection. An officer does so only if it has none, and otherwise starts a squad. */
    private void use(Tool used, Army army) {
        if (used.kind != UnitType.HQ) {
            boolean newSquad = used == Tool.OFFICER && army.units[selection.head].kind.isOfficer();
            match.command(new Command.Buy(Army.BLUE, index, used.kind, newSquad ? 0 : selection.head));
            return;
        }
        if (used == Tool.NEXT) selection.nextSquad(army);
        else selection.all = true;
        following = true;
        tool = null;
        speaker.accept(Sounds.SELECT);
    }

    private void point(Input input, Battle battle) {
        int wasX = viewport.x;
        int wasY = viewport.y;
        if (pointer.byMouse) viewport.scroll(SCROLL_SPEED * Pads.across(input), SCROLL_SPEED * Pads.down(input));
        else steer(Pads.across(input), Pads.down(input));
        if (pointer.pressed) {
            grip = overMap() ? Grip.CLICK : overMinimap() ? Grip.MINIMAP : Grip.NOTHING;
            gripX = pointer.x;
            gripY = pointer.y;
        }
        if (grip == Grip.CLICK && pointer.byMouse && Grid.length(pointer.x - gripX, pointer.y - gripY) >= DRAG)
            grip = Grip.DRAG;
        if (grip == Grip.MINIMAP) viewport.centreOn(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y));
        if (grip == Grip.DRAG) {
            viewport.scroll(gripX - pointer.x, gripY - pointer.y);
            gripX = pointer.x;
            gripY = pointer.y;
        }
        following &= viewport.x == wasX && viewport.y == wasY;
        if (grip == Grip.CLICK && !(pointer.held && pointer.byMouse)) click(battle);
        if (!pointer.held || !pointer.byMouse) grip = Grip.NOTHING;
        if (pointer.rightClicked && overMap()) order(x(), y(), quarry(battle));
        if (pointer.rightClicked && overMinimap())
            order(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y), Unit.NOBODY);
    }

    /** The pad's cursor starts slowly, to pick out one unit, and speeds up, to cross the map. */
    private void steer(int across, int down) {
        steeringTime = across == 0 && down == 0 ? 0 : steeringTime + 1;
        int speed = steeringTime < 8 ? 1 : steeringTime < 30 ? 2 : SCROLL_SPEED;
        int wasX = viewport.x;
        int wasY = viewport.y;
        int right = viewport.left + viewport.width - 1;
        int bottom = viewport.top + viewport.height - 1;
        boolean atSide = across < 0 ? pointer.x <= viewport.left + MARGIN : pointer.x >= right - MARGIN;
        boolean atEnd = down < 0 ? pointer.y <= viewport.top + MARGIN : pointer.y >= bottom - MARGIN;
        viewport.scroll(atSide ? across * speed : 0, atEnd ? down * speed : 0);
        pointer.x = Grid.clamp(pointer.x + across * speed - (viewport.x - wasX), viewport.left, right);
        pointer.y = Grid.clamp(pointer.y + down * speed - (viewport.y - wasY), viewport.top, bottom);
    }

    private void click(Battle battle) {
        int quarry = quarry(battle);
        int own = pointedAt(battle.blue());
        if (own == Unit.NOBODY || (quarry != Unit.NOBODY && !selection.units.isEmpty())) {
            order(x(), y(), quarry);
        } else {
            selection.squadOf(battle.blue(), battle.units[own]);
            following = false;
            speaker.accept(Sounds.SELECT);
        }
    }

    /** The pad's view goes back to the troops, to see the order arrive. The map never moves under a mouse unasked. */
    private void order(int x, int y, int quarry) {
        if (selection.units.isEmpty()) speaker.accept(Sounds.REFUSE);
        else match.command(new Command.March(Army.BLUE, selection.units, x, y, quarry));
        following |= !pointer.byMouse;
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

    private boolean overMinimap() {
        return pointer.within(Minimap.LEFT, Minimap.TOP, Grid.COLUMNS, Grid.ROWS);
    }

    /** The id of the enemy officer under the cursor, banner and all, or {@link Unit#NOBODY}. */
    int quarry(Battle battle) {
        return nearest(battle.red().officers, y() + 5 * PIXEL, OFFICER_SNAP, unit -> true);
    }

    /** The id of the unit under the cursor that a click would select, or {@link Unit#NOBODY}. */
    int pointedAt(Army army) {
        Predicate<Unit> other = unit -> selection.owns(unit) && unit.slot != 0 && !selection.units.has(unit.slot);
        int banner = nearest(army.officers, y() + 11 * PIXEL, 2 * SNAP, other);
        return banner != Unit.NOBODY ? banner : nearest(Arrays.asList(army.units), y(), SNAP, other);
    }

    private int nearest(List<Unit> units, int y, int reach, Predicate<Unit> test) {
        int x = x();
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
}
