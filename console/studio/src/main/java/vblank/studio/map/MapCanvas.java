package vblank.studio.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vblank.api.LevelObject;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.art.TileGrid;
import vblank.project.art.Tool;
import vblank.project.map.Gid;
import vblank.project.map.Layer;
import vblank.project.map.LevelPicture;
import vblank.project.sprite.SpriteFile;
import vblank.studio.assets.Look;

/** The map, with its grid, its objects and what is selected. */
final class MapCanvas extends LevelView {
    private final MapEditor editor;

    /** The picture, if there is one, that has the name of a kind of object. */
    private final Map<String, Optional<Sprite>> looks = new HashMap<>();

    boolean grid = true;
    boolean solids;

    MapCanvas(MapEditor editor) {

        this.editor = editor;
        addHierarchyListener(event -> looks.clear());
    }

    @Override
    protected LevelPicture picture() {
        return editor.picture;
    }

    @Override
    protected int leastFit() {
        return Math.min(2, zoomFor(editor.map.tileSize()));
    }

    @Override
    protected void draw(Graphics2D g, Rectangle pixels) {
        editor.showCells();
        int background = picture().level().background();
        if (background != 0) Look.fill(g, new Color(picture().level().palette().get(background)), onScreen(pixels));
        super.draw(g, pixels);
        if (grid && editor.map.isOrthogonal()) drawGrid(g, pixels, new TileGrid(editor.map.tileSize()), 70);
        editor.layer()
                .filter(Layer::holdsTiles)
                .map(layer -> picture().cells(layer))
                .ifPresent(cells -> {
                    if (solids) drawSolids(g, cells, pixels);
                    editor.drawing.marked().ifPresent(area -> Look.mark(g, onScreen(cells.pixels(area))));
                });
        for (LevelObject object : picture().level().objects()) {
            if (object.visible()
                    && ObjectTool.box(object)
                            .intersects(pixels.x - 64, pixels.y - 64, pixels.width + 128, pixels.height + 128))
                draw(g, object);
        }
        editor.objects.marked().ifPresent(area -> Look.mark(g, onScreen(area)));
    }

    @Override
    protected void mouse(MouseEvent event) {
        Point pixel = pixelAt(event.getPoint());
        Optional<Layer> layer = editor.layer().filter(Layer::visible);
        if (layer.isEmpty()) {
            editor.status("This layer is hidden. Click its eye to work on it.");
        } else if (editor.onTiles()) {
            Point cell = picture().cells(layer.get()).at(pixel);
            editor.drawingTools.mouse(event, cell, Tool.PICKER);
            editor.status(cell.x + ", " + cell.y + ".  The right button picks up tiles. Space and a drag pans.");
        } else if (editor.objects.isActive()) {
            editor.objects.mouse(event, pixel);
            editor.status("Click to add an object. The right button removes. Ctrl ignores the grid.");
        } else {
            editor.status("This layer is changed in Tiled.");
        }
    }

    private void drawSolids(Graphics2D g, LevelPicture.Cells cells, Rectangle pixels) {
        Set<Integer> solid = editor.map.solidTiles();
        Grid gids = editor.drawing.shown();
        for (int i = 0; i < gids.cells().length; i++) {
            if (!solid.contains(Gid.plain(gids.cells()[i]))) continue;
            Rectangle box = cells.pixels(i % gids.width(), i / gids.width());
            if (box.intersects(pixels)) markSolid(g, box);
        }
    }

    private void draw(Graphics2D g, LevelObject object) {
        Rectangle box = ObjectTool.box(object);
        String word = ObjectTool.word(object);
        Optional<Sprite> look =
                object.sprite().isPresent() ? Optional.empty() : looks.computeIfAbsent(word, this::look);
        look.ifPresent(sprite -> draw(g, sprite, new Rectangle(box.x, box.y, sprite.width(), sprite.height())));
        var outline = new Polygon();
        for (LevelObject.Corner corner : object.outline()) {
            Rectangle at = onScreen(new Rectangle((int) corner.x(), (int) corner.y(), 0, 0));
            outline.addPoint(at.x, at.y);
        }
        boolean pictured = look.isPresent() || object.sprite().isPresent();
        Color colour = Look.hue(2);
        g.setColor(Look.faint(colour, editor.objects.isActive() ? 255 : 110));
        if (outline.npoints == 1) g.fillOval(outline.xpoints[0] - 3, outline.ypoints[0] - 3, 7, 7);
        else if (object.shape().equals("polyline")) g.drawPolyline(outline.xpoints, outline.ypoints, outline.npoints);
        else if (!pictured || editor.objects.isActive()) g.draw(outline);
        if (!pictured) {
            Rectangle at = onScreen(box);
            int middle = at.y < 12 ? at.y + at.height + 8 : at.y - 7;
            Look.text(g, Look.desk(), word, at.x + 1, middle + 1);
            Look.text(g, colour, word, at.x, middle);
        }
    }

    private Optional<Sprite> look(String word) {
        try {
            AssetFolder folder = editor.assets().folder();
            Optional<String> file = PictureFile.ENDINGS.stream()
                    .flatMap(ending -> folder.find(word + ending).stream())
                    .findFirst();
            return file.isEmpty() ? Optional.empty() : Optional.of(new SpriteFile(folder, file.get()).firstFrame());
        } catch (AssetException damaged) {
            return Optional.empty(); // Its own editor says what is wrong.
        }
    }
}
