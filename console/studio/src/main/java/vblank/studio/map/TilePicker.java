package vblank.studio.map;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Brush;
import vblank.project.art.Grid;
import vblank.project.art.Shapes;
import vblank.project.art.TileGrid;
import vblank.project.map.Gid;
import vblank.project.map.LevelPicture;
import vblank.project.map.Terrain;
import vblank.project.map.TileSet;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Rows;
import vblank.studio.sprite.SpriteEditor;

/** The tiles and terrains to paint with. A drag chooses a block of tiles. */
final class TilePicker extends LevelView {
    private final MapEditor editor;
    private final Controls controls;

    private int chosenSet;
    private Optional<LevelPicture> picture = Optional.empty();
    private Grid chosen = Grid.of(Grid.EMPTY);

    /** Among the set's terrains, or -1 while tiles are being stamped. */
    private int terrain = -1;

    private Point origin = new Point();

    TilePicker(MapEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
    }

    JComponent panel() {
        BooleanSupplier any = () -> set().filter(set -> set.has(first())).isPresent();
        JComponent sets = controls.shown(
                () -> editor.map.tileSets().size() > 1,
                controls.choice(
                        () -> editor.map.tileSets().stream().map(TileSet::name).toList(), () -> chosenSet, index -> {
                            chosenSet = (int) index;
                            start();
                        }));
        JComponent terrains = Panels.section(
                "Terrains",
                Rows.of(controls, 2, this::terrainRows),
                controls.button(
                        Icons.ADD,
                        "Make a terrain, whose edges join, from the chosen 3x3 or 4x4 tiles",
                        "",
                        this::addTerrain));
        return Panels.section(
                "Tiles",
                Panels.below(Panels.above(sets, pane), controls.shown(editor::onTiles, terrains)),
                controls.enabled(
                        any,
                        controls.toggle(
                                Icons.SOLID,
                                "Make the chosen tiles solid",
                                "",
                                () -> set().filter(set -> set.isSolid(first())).isPresent(),
                                this::toggleSolid)),
                controls.enabled(
                        any,
                        controls.button(Icons.PENCIL, "Draw on this tile, or double-click it", "", this::paintTile)),
                controls.button(Icons.ADD, "Add the tiles of another picture", "", this::addSet));
    }

    /** Chooses the set's first terrain, or else its first tile. */
    void start() {
        chosen = Grid.of(set().map(set -> set.tiles().get(0, 0)).orElse(Grid.EMPTY));
        terrain = terrains().isEmpty() ? -1 : 0;
        reload();
    }

    void reload() {
        chosenSet = Math.max(0, Math.min(chosenSet, editor.map.tileSets().size() - 1));
        terrain = terrain < terrains().size() ? terrain : -1;
        picture = set().flatMap(set -> editor.picture.of(editor.map, set));
        editor.drawing.brush =
                terrain < 0 ? new Brush.Stamp(chosen) : terrains().get(terrain);
        revalidate();
    }

    void choose(Grid tiles) {
        chosen = tiles;
        terrain = -1;
        editor.objects.nextTile = editor.objects.isActive() ? first() : Grid.EMPTY;
        editor.map
                .tileSetOf(first())
                .ifPresent(set -> chosenSet = editor.map.tileSets().indexOf(set));
        reload();
        editor.drawingTools.paintWith(editor.drawing.brush);
    }

    int first() {
        return chosen.get(0, 0);
    }

    @Override
    protected LevelPicture picture() {
        return picture.orElse(editor.picture);
    }

    @Override
    protected int leastFit() {
        return set().map(set -> zoomFor(set.tileSize())).orElse(1);
    }

    @Override
    protected void draw(Graphics2D g, Rectangle pixels) {
        if (picture.isEmpty()) return;
        super.draw(g, pixels);
        TileSet set = set().orElseThrow();
        var grid = new TileGrid(set.tileSize());
        drawGrid(g, pixels, grid, 110);
        Set<Integer> solid = editor.map.solidTiles();
        Set<Integer> marked =
                Arrays.stream(chosen.cells()).map(Gid::plain).boxed().collect(Collectors.toSet());
        Rectangle block = new Rectangle(-1, -1);
        for (int i = 0; i < set.tiles().cells().length; i++) {
            int gid = set.tiles().cells()[i];
            Rectangle box = grid.tile(i % set.tiles().width(), i / set.tiles().width());
            if (solid.contains(gid)) markSolid(g, box);
            if (gid != Grid.EMPTY && marked.contains(gid)) block.add(box);
        }
        if (!block.isEmpty() && (terrain < 0 || !editor.onTiles())) Look.mark(g, onScreen(block));
    }

    @Override
    protected void mouse(MouseEvent event) {
        editor.status(
                editor.objects.isActive()
                        ? "Choose a tile, and the next object looks like it."
                        : "Drag for several. Double-click to draw on one. A red corner is solid.");
        if (!isHeld(event) || picture.isEmpty()) return;
        TileSet set = set().orElseThrow();
        Point pixel = pixelAt(event.getPoint());
        var cell =
                new Point(Math.floorDiv(pixel.x, set.tileSize().width), Math.floorDiv(pixel.y, set.tileSize().height));
        if (event.getID() == MouseEvent.MOUSE_PRESSED) origin = cell;
        Rectangle block = Shapes.between(origin, cell).intersection(set.tiles().bounds());
        if (block.isEmpty()) return;
        controls.run(() -> {
            choose(set.tiles().region(block));
            if (event.getClickCount() == 2) paintTile();
        });
    }

    private Optional<TileSet> set() {
        return editor.map.tileSets().stream().skip(chosenSet).findFirst();
    }

    private List<Terrain> terrains() {
        return set().map(TileSet::terrains).orElse(List.of());
    }

    private List<Rows.Row> terrainRows() {
        List<Terrain> all = terrains();
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Rows.Row(
                        Icons.TERRAIN,
                        all.get(i).name(),
                        Look.ink(),
                        i == terrain,
                        List.of(),
                        () -> chooseTerrain(i),
                        () -> {}))
                .toList();
    }

    private void chooseTerrain(int index) {
        terrain = index;
        editor.drawingTools.paintWith(terrains().get(index));
    }

    private void toggleSolid() throws AssetException, IOException {
        boolean solid = !set().orElseThrow().isSolid(first());
        editor.edit(
                "Solid tiles",
                () -> Arrays.stream(chosen.cells())
                        .forEach(gid -> editor.map.tileSetOf(gid).ifPresent(set -> set.solid(gid, solid))));
    }

    private void paintTile() throws AssetException {
        TileSet set = set().orElseThrow();
        String file = set.picture()
                .orElseThrow(() -> new AssetException("These tiles are separate pictures. Open one in Sprites."));
        if (editor.assets().studio().open(editor.assets().path(file)).orElse(null) instanceof SpriteEditor sprites) {
            sprites.showTile(set.area(first()));
            sprites.focus();
        }
    }

    private void addTerrain() {
        TileSet.checkTerrain(chosen);
        var form = new Form();
        Supplier<String> name = form.text("Name", "terrain");
        form.ask(editor.view(), "New terrain", () -> {
            editor.edit("Add a terrain", () -> set().ifPresent(set -> set.addTerrain(name.get(), chosen)));
            chooseTerrain(terrains().size() - 1);
        });
    }

    private void addSet() {
        var form = new Form();
        JComboBox<String> sheet = form.row("Picture", Form.choice(MapEditor.pictures(editor.assets())));
        form.ask(editor.view(), "Add tiles", () -> {
            editor.edit("Add tiles", () -> editor.map.addTileSet(String.valueOf(sheet.getSelectedItem())));
            chosenSet = editor.map.tileSets().size() - 1;
            start();
        });
    }
}
