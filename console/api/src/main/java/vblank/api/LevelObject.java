package vblank.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Something placed in a {@link Level}: an object in Tiled, or an entity in LDtk. The game decides what it does, and
 * draws it or asks for {@link Level#withObjects}. A tile's collision shapes are such objects too.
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
 * @param tile the tile that gives the sprite, with its animation and collision shapes
 * @param pieces what the level draws for it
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
        Json properties,
        Optional<Tile> tile,
        List<Piece> pieces) {

    /**
     * A corner of a polygon or polyline.
     *
     * @param x pixels right of the object
     * @param y pixels below it
     */
    public record Corner(double x, double y) {}

    /**
     * A tile, stretched over a box that is measured from the object's corner and turns with the object. Most objects are
     * one piece. An entity that repeats its tile has many.
     *
     * @param tile what is drawn. Its own offset is not used
     * @param x pixels right of the object
     * @param y pixels below it
     * @param width in pixels
     * @param height in pixels
     * @param opacity from 0 to 1
     */
    public record Piece(Tile tile, double x, double y, double width, double height, double opacity) {}

    /** Keeps a copy of the lists. */
    public LevelObject {
        points = List.copyOf(points);
        pieces = List.copyOf(pieces);
    }

    /** An object that the level does not draw. */
    public LevelObject(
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
        this(
                id,
                name,
                type,
                layer,
                x,
                y,
                width,
                height,
                rotation,
                visible,
                shape,
                points,
                sprite,
                properties,
                sprite.map(Tile::of),
                List.of());
    }

    /** The corners of its shape, rotated and in the same pixels as x and y. A round shape has 20, and a point one. */
    public List<Corner> outline() {
        double radius = Math.min(width, height) / 2;
        List<Corner> corners = switch (shape) {
            case "point" -> List.of(new Corner(0, 0));
            case "polygon", "polyline" -> points;
            case "ellipse" -> rounded(width / 2, height / 2);
            case "capsule" -> rounded(radius, radius);
            default ->
                List.of(new Corner(0, 0), new Corner(width, 0), new Corner(width, height), new Corner(0, height));
        };
        return corners.stream().map(corner -> place(corner.x, corner.y)).toList();
    }

    /** Where a point lies that is this far from its corner before it is rotated. */
    public Corner place(double right, double below) {
        double cos = StrictMath.cos(rotation);
        double sin = StrictMath.sin(rotation);
        return new Corner(x + right * cos - below * sin, y + right * sin + below * cos);
    }

    /** This shape in a picture that is mirrored. */
    LevelObject mirrored(double pictureWidth) {
        Corner corner = place(width, 0);
        return reshaped(
                pictureWidth - corner.x,
                corner.y,
                width,
                height,
                0 - rotation,
                point -> new Corner(width - point.x, point.y));
    }

    /** This shape in a picture that is given a quarter turn clockwise. */
    LevelObject turned(double pictureHeight) {
        Corner corner = place(0, height);
        return reshaped(
                pictureHeight - corner.y,
                corner.x,
                /* newWidth= */ height,
                /* newHeight= */ width,
                rotation,
                point -> new Corner(height - point.y, point.x));
    }

    LevelObject scaled(double across, double down) {
        return reshaped(
                x * across,
                y * down,
                width * across,
                height * down,
                rotation,
                point -> new Corner(point.x * across, point.y * down));
    }

    private LevelObject reshaped(
            double newX,
            double newY,
            double newWidth,
            double newHeight,
            double newRotation,
            UnaryOperator<Corner> move) {
        return new LevelObject(
                id,
                name,
                type,
                layer,
                newX,
                newY,
                newWidth,
                newHeight,
                newRotation,
                visible,
                shape,
                points.stream().map(move).toList(),
                sprite,
                properties,
                tile,
                pieces);
    }

    /** Its box with each corner rounded in four steps, clockwise from the bottom right. */
    private List<Corner> rounded(double radiusX, double radiusY) {
        List<Corner> corners = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double centreX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centreY = quarter < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= 4; step++) {
                double angle = (4 * quarter + step) * Math.PI / 8;
                corners.add(new Corner(
                        centreX + radiusX * StrictMath.cos(angle), centreY + radiusY * StrictMath.sin(angle)));
            }
        }
        return corners;
    }

    /** Leaves out the sprite, whose own hash differs from run to run. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
