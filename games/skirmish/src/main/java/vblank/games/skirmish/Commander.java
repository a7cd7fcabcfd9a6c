package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.function.Consumer;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Command;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Camera;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Sounds;

/** Turns the player's pointing on the map and minimap into a selection and orders. It only ever reads the battle. */
final class Commander {
    /** A press that moves less than this many pixels is a click, not a box. */
    private static final int DRAG = 4;

    private enum Grip {
        NOTHING,
        MAP,
        MINIMAP
    }

    final Camera camera = new Camera(Hud.BAR_HEIGHT, Hud.PANEL_TOP - Hud.BAR_HEIGHT);
    Squad selected = Squad.EMPTY;

    /** Where the press began, on the map. */
    int anchorX;

    int anchorY;
    boolean boxing;

    private final Session session;
    private final Pointer pointer;
    private final Scrolling scrolling;
    private final Consumer<Command> headquarters;

    /** While the whole army is selected, recruits join the selection. */
    private boolean wholeArmy;

    private Grip grip = Grip.NOTHING;

    Commander(Session session, Consumer<Command> headquarters) {
        this.session = session;
        this.pointer = session.pointer();
        this.scrolling = new Scrolling(pointer, camera);
        this.headquarters = headquarters;
    }

    /** Drops the fallen from the selection. */
    void review(Army army) {
        if (wholeArmy) selected = Squad.allOf(army);
        else if (!selected.isEmpty()) selected = selected.within(Squad.allOf(army));
    }

    void update(Input input, Army army) {
        scrolling.update(input, boxing);
        if (pointer.pressed) {
            grip = overMap() ? Grip.MAP : overMinimap() ? Grip.MINIMAP : Grip.NOTHING;
            anchorX = x();
            anchorY = y();
            boxing = false;
        }
        if (grip == Grip.MINIMAP) camera.centreOn(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y));
        if (grip == Grip.MAP && Grid.length(x() - anchorX, y() - anchorY) >= DRAG * PIXEL) boxing = true;
        if (!pointer.held) {
            if (grip == Grip.MAP) letGo(army);
            cancel();
        }
        if (input.pressed(MouseButton.RIGHT)) {
            if (overMap()) order(x(), y());
            else if (overMinimap()) order(Minimap.placeX(pointer.x), Minimap.placeY(pointer.y));
        }
    }

    /** Forgets a press that has not been let go. */
    void cancel() {
        grip = Grip.NOTHING;
        boxing = false;
    }

    /** Selects everyone, or, if they are selected already, looks at the one farthest forward. */
    void selectAll(Army army) {
        if (wholeArmy) {
            Unit foremost = army.hq();
            for (Unit unit : army.units) {
                if (unit.alive() && unit.x > foremost.x) foremost = unit;
            }
            camera.centreOn(foremost.x, foremost.y);
        }
        select(Squad.allOf(army));
        wholeArmy = true;
    }

    /** The place under the cursor. */
    int x() {
        return camera.placeX(pointer.x);
    }

    int y() {
        return camera.placeY(pointer.y);
    }

    boolean overMap() {
        return pointer.within(0, camera.top, Screen.WIDTH, camera.height);
    }

    private boolean overMinimap() {
        return pointer.within(Minimap.LEFT, Minimap.TOP, Grid.COLUMNS, Grid.ROWS);
    }

    /** The slot of the army's unit under the cursor, or {@link Unit#NOBODY}. */
    int pointedAt(Army army) {
        int x = x();
        int y = y();
        int best = Unit.NOBODY;
        int nearest = 2 * PIXEL;
        for (Unit unit : army.units) {
            int gap = unit.alive() ? unit.distanceTo(x, y) - unit.kind.radius : nearest;
            if (gap < nearest) {
                nearest = gap;
                best = unit.slot;
            }
        }
        return best;
    }

    private void letGo(Army army) {
        Squad caught = boxing ? boxed(army) : Squad.EMPTY;
        int slot = pointedAt(army);
        // A hurried click slips by a few pixels. Round nobody, so small a box was meant as a click.
        boolean click = !boxing || Grid.length(x() - anchorX, y() - anchorY) < 2 * DRAG * PIXEL;
        if (!caught.isEmpty() || !click) select(caught);
        else if (slot != Unit.NOBODY) select(Squad.EMPTY.with(slot));
        else order(x(), y());
    }

    private Squad boxed(Army army) {
        int left = Math.min(anchorX, x()) - 2 * PIXEL;
        int right = Math.max(anchorX, x()) + 2 * PIXEL;
        int top = Math.min(anchorY, y()) - 2 * PIXEL;
        int bottom = Math.max(anchorY, y()) + 2 * PIXEL;
        Squad squad = Squad.EMPTY;
        for (Unit unit : army.units) {
            boolean inside = unit.x >= left && unit.x <= right && unit.y >= top && unit.y <= bottom;
            if (inside && unit.alive() && unit.kind != UnitType.HQ) squad = squad.with(unit.slot);
        }
        return squad;
    }

    private void select(Squad squad) {
        selected = squad;
        wholeArmy = false;
        if (!squad.isEmpty()) session.play(Sounds.SELECT);
    }

    private void order(int x, int y) {
        if (selected.isEmpty()) session.play(Sounds.REFUSE);
        else headquarters.accept(new Command.March(Army.BLUE, selected, x, y));
    }
}
