package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;
import vblank.api.Json;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Corner;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;

/** An object of a map, or a collision shape of a tile. What it does not say itself, it takes from its template. */
final class TiledObject {
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    private final TiledProject project;
    private final Json own;
    private final String file;
    private final String templateFile;
    private final Json template;

    TiledObject(TiledFiles shared, TiledProject project, Json own, String file) throws AssetException {
        this.project = project;
        this.own = own;
        this.file = file;
        templateFile = own.has("template")
                ? shared.files.beside(file, own.get("template").asString())
                : file;
        template = own.has("template") ? shared.tree(templateFile) : Json.EMPTY;
        if (own.has("template") && !template.has("object")) {
            throw new AssetException(file + " uses " + templateFile + " as a template, which it is not.");
        }
    }

    /** Where the editor has its pivot. */
    Corner position() {
        return new Corner(own.get("x").asDouble(0), own.get("y").asDouble(0));
    }

    boolean hasTile() {
        return get("gid").asDouble(0) != 0;
    }

    TiledTiles.Found tile(TiledTiles tiles, Json map, int tint) throws AssetException {
        int gid = TiledCells.id(get("gid"));
        return own.has("gid")
                ? tiles.find(gid, map.get("tilesets").list(), file, tint)
                : tiles.find(gid, List.of(template.get("tileset")), templateFile, tint);
    }

    /** As an object with no tile. The projection takes the map's coordinates to the level's pixels. */
    LevelObject shape(String layer, boolean visible, UnaryOperator<Corner> projection) throws AssetException {
        String shape = SHAPES.stream()
                .filter(key -> !get(key).isNull() && !Boolean.FALSE.equals(get(key).value()))
                .findFirst()
                .orElse("rectangle");
        List<Corner> points = corners(get(shape.equals("polygon") ? "polygon" : "polyline"));
        double width = get("width").asDouble(0);
        double height = get("height").asDouble(0);
        if (projection instanceof TiledGrid.Slant slant && !shape.equals("point") && !shape.equals("text")) {
            // On an isometric map a rectangle is a diamond.
            points = new LevelObject(
                            "", "", "", "", 0, 0, width, height, 0, true, shape, points, Optional.empty(), Json.EMPTY)
                    .outline().stream().map(slant::distance).toList();
            shape = shape.equals("polyline") ? shape : "polygon";
        }
        Corner corner = projection.apply(position());
        return new LevelObject(
                own.get("id").asString(""),
                get("name").asString(""),
                type(),
                layer,
                corner.x(),
                corner.y(),
                width,
                height,
                rotation(),
                visible && get("visible").asBoolean(true),
                shape,
                points,
                Optional.empty(),
                properties(type(), Json.EMPTY));
    }

    /** As an object that shows a tile, whose pivot lies here in the level. */
    LevelObject picture(String layer, boolean visible, Corner pivot, TiledTiles.Found found, String usualAlignment)
            throws AssetException {
        Tile tile = found.tile();
        Sprite sprite = tile.at(0);
        double width =
                get("width").asDouble(0) == 0 ? sprite.width() : get("width").asDouble();
        double height =
                get("height").asDouble(0) == 0 ? sprite.height() : get("height").asDouble();
        String alignment = found.set()
                .settings
                .get("objectalignment")
                .asString("unspecified")
                .replace("unspecified", usualAlignment);
        double right = width * ((double) tile.x() / sprite.width() - share(alignment, "left", "right"));
        double below = height * ((double) tile.y() / sprite.height() - share(alignment, "top", "bottom"));
        double cos = StrictMath.cos(rotation());
        double sin = StrictMath.sin(rotation());
        String type = type().isEmpty() ? found.set().type(found.id()) : type();
        return new LevelObject(
                own.get("id").asString(""),
                get("name").asString(""),
                type,
                layer,
                pivot.x() + right * cos - below * sin,
                pivot.y() + right * sin + below * cos,
                width,
                height,
                rotation(),
                visible && get("visible").asBoolean(true),
                "rectangle",
                List.of(),
                Optional.of(sprite),
                properties(type, found.set().ownProperties(found.id())),
                Optional.of(tile),
                List.of(found.set().fitted(tile, width, height, get("opacity").asDouble(1))));
    }

    /** JSON has a list of points, and XML the text "0,0 3,-1.5". */
    private List<Corner> corners(Json points) throws AssetException {
        var pairs = new StringTokenizer(points.value() instanceof String text ? text : "");
        List<Json> listed = points.value() instanceof String ? List.of() : points.list();
        project.details.spend(pairs.countTokens() + listed.size(), file);
        List<Corner> corners = new ArrayList<>();
        listed.forEach(point ->
                corners.add(new Corner(point.get("x").asDouble(), point.get("y").asDouble())));
        while (pairs.hasMoreTokens()) {
            Json pair = Json.of("a corner", List.of(pairs.nextToken().split(",", 2)));
            corners.add(new Corner(pair.get(0).asDouble(), pair.get(1).asDouble()));
        }
        return corners;
    }

    private Json get(String key) {
        return own.has(key) ? own.get(key) : template.get("object").get(key);
    }

    private String type() {
        return TiledProject.type(own).isEmpty() ? TiledProject.type(template.get("object")) : TiledProject.type(own);
    }

    private double rotation() {
        return get("rotation").asDouble(0) / 180 * Math.PI;
    }

    private Json properties(String type, Json ofTile) throws AssetException {
        Json text = get("text").isNull()
                ? Json.EMPTY
                : Json.of(file, Map.of("text", get("text").get("text")));
        return Json.of(
                "Object " + own.get("id").asString("") + " of " + file,
                project.resolve(
                        type,
                        "object",
                        file,
                        ofTile,
                        text,
                        template.get("object").get("properties"),
                        own.get("properties")));
    }

    /** How far along a tile object its pivot lies. */
    private static double share(String alignment, String start, String end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    }
}
