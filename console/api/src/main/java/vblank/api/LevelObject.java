package vblank.api;

import java.util.List;
import java.util.Optional;

/**
 * Something placed in a {@link Level}: an object in Tiled, or an entity in LDtk. The game decides what it does, and
 * draws it.
 *
 * @param id the editor's number or iid for it, by which other objects' properties refer to it
 * @param name its name in Tiled, or its identifier in LDtk
 * @param type its class in Tiled, or its identifier in LDtk
 * @param layer the name of its layer
 * @param x its left edge in the level's pixels, wherever the editor has its pivot
 * @param y its top edge
 * @param width in pixels
 * @param height in pixels
 * @param rotation in radians, clockwise about (x, y)
 * @param visible whether it and its layer are shown in the editor
 * @param shape one of rectangle, ellipse, capsule, point, polygon, polyline and text
 * @param points the corners of a polygon or polyline, counted from (x, y)
 * @param sprite its tile, flipped as in the editor but not stretched
 * @param properties its properties or fields. A text object's words are under "text"
 */
public record LevelObject(
        String id,
        String name,
        String type,
        String layer,
        double x,
        double y,
        double width,
        double height,
        double rotation,
        boolean visible,
        String shape,
        List<Corner> points,
        Optional<Sprite> sprite,
        Json properties) {

    /**
     * A corner of a polygon or polyline.
     *
     * @param x pixels right of the object
     * @param y pixels below it
     */
    public record Corner(double x, double y) {}

    /** Keeps a copy of the points. */
    public LevelObject {
        points = List.copyOf(points);
    }

    /** Leaves out the sprite, whose own hash differs from run to run. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
