package vblank.studio.map;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.api.LevelObject;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Grid;
import vblank.project.art.TileGrid;
import vblank.project.art.Tool;
import vblank.project.map.Layer;
import vblank.project.map.MapObject;
import vblank.studio.assets.Controls;

/** Adds, chooses, moves and removes the objects of the present layer. */
final class ObjectTool {
    private final MapEditor editor;
    private final Controls controls;
    private String chosenId = "";

    /** A tile that has been chosen for the next object to look like. */
    int nextTile = Grid.EMPTY;

    // The drag, while a button is down.
    private @Nullable Point from;
    private Rectangle dragged = new Rectangle();
    private boolean adding;

    ObjectTool(MapEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
    }

    /** What the game would ask for it by. */
    static String word(LevelObject object) {
        return object.type().isEmpty() ? object.name() : object.type();
    }

    static Rectangle box(LevelObject object) {
        var outline = new Polygon();
        object.outline().forEach(corner -> outline.addPoint((int) corner.x(), (int) corner.y()));
        Rectangle box = outline.getBounds();
        return box.width == 0 && box.height == 0
                ? new Rectangle(box.x - 2, box.y - 2, 4, 4)
                : new Rectangle(box.x, box.y, Math.max(1, box.width), Math.max(1, box.height));
    }

    /** An isometric map measures its objects along its own axes, which this tool does not know. */
    boolean isActive() {
        return editor.layer().filter(Layer::holdsObjects).isPresent() && !editor.map.isIsometric();
    }

    Optional<MapObject> chosen() {
        return own().filter(object -> object.id().equals(chosenId)).findFirst();
    }

    /** The chosen object as the game reads it. */
    Optional<LevelObject> placed() {
        return chosen().flatMap(this::placed);
    }

    Optional<Rectangle> marked() {
        return from != null ? Optional.of(dragged) : placed().map(ObjectTool::box);
    }

    void edit(String label, Consumer<MapObject> change) throws AssetException, IOException {
        if (chosen().isPresent()) editor.edit(label, () -> chosen().ifPresent(change));
    }

    void remove() throws AssetException, IOException {
        edit("Remove an object", MapObject::remove);
    }

    void nudge(Point step) {
        controls.run(() -> edit("Move an object", object -> object.move(step.x, step.y)));
    }

    void mouse(MouseEvent event, Point pixel) {
        Dimension unit = event.isControlDown() || event.isMetaDown() ? new Dimension(1, 1) : editor.map.tileSize();
        var grid = new TileGrid(unit);
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            controls.run(() ->
                    press(pixel, SwingUtilities.isRightMouseButton(event) ? Tool.ERASER : editor.drawingTools.tool()));
        }
        if (from != null && adding) {
            dragged = grid.at(from).union(grid.at(pixel));
        } else if (from != null) {
            dragged = placed().map(ObjectTool::box).orElse(dragged);
            dragged.translate(grid.at(pixel).x - grid.at(from).x, grid.at(pixel).y - grid.at(from).y);
        }
        if (from != null && event.getID() == MouseEvent.MOUSE_RELEASED) {
            boolean clicked = grid.at(from).equals(grid.at(pixel));
            from = null;
            controls.run(() -> {
                if (adding) add(clicked);
                else if (!clicked)
                    placed().map(ObjectTool::box)
                            .ifPresent(old -> nudge(new Point(dragged.x - old.x, dragged.y - old.y)));
            });
        }
    }

    private void press(Point pixel, Tool tool) throws AssetException, IOException {
        Optional<MapObject> hit = own().filter(object -> placed(object)
                        .filter(placed -> box(placed).contains(pixel))
                        .isPresent())
                .min(Comparator.comparingDouble(object -> placed(object)
                        .map(placed -> placed.width() * placed.height())
                        .orElse(0.0)));
        adding = hit.isEmpty()
                && tool != Tool.SELECT
                && tool != Tool.ERASER
                && editor.picture.bounds().contains(pixel);
        if (!adding) chosenId = hit.map(MapObject::id).orElse("");
        if (tool == Tool.ERASER) remove();
        else if (adding || hit.isPresent()) from = pixel;
    }

    /** A new object is like the chosen one, so that a row of coins needs typing once. */
    private void add(boolean clicked) throws AssetException, IOException {
        Layer layer = editor.layer().orElseThrow();
        Optional<MapObject> model = chosen();
        if (clicked)
            dragged.setSize(placed().filter(like -> like.shape().equals("rectangle"))
                    .map(like -> box(like).getSize())
                    .orElse(editor.map.tileSize()));
        dragged.translate(-layer.offset().x, -layer.offset().y);
        editor.edit("Add an object", () -> {
            MapObject object = editor.map.addObject(layer, dragged);
            model.ifPresent(object::imitate);
            if (nextTile != Grid.EMPTY) object.gid(nextTile);
            nextTile = Grid.EMPTY;
            chosenId = object.id();
        });
    }

    private Stream<MapObject> own() {
        return editor.layer().stream()
                .flatMap(layer -> layer.objects().stream())
                .filter(object -> !object.id().isEmpty());
    }

    private Optional<LevelObject> placed(MapObject object) {
        return editor.picture.level().objects().stream()
                .filter(placed -> placed.id().equals(object.id()))
                .findFirst();
    }
}
