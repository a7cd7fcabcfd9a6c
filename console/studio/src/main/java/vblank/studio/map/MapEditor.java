package vblank.studio.map;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.project.art.AssetFolder;
import vblank.project.art.Brush;
import vblank.project.art.Drawing;
import vblank.project.art.Grid;
import vblank.project.art.Pose;
import vblank.project.map.Gid;
import vblank.project.map.Layer;
import vblank.project.map.LevelPicture;
import vblank.project.map.MapFile;
import vblank.project.map.StarterTiles;
import vblank.project.map.TileSet;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;
import vblank.studio.assets.AssetEditor;
import vblank.studio.assets.AssetKind;
import vblank.studio.assets.Controls;
import vblank.studio.assets.DrawingTools;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Panels;
import vblank.studio.assets.StudioAssets;

/** Paints the tiles of a map, and places its objects. */
public final class MapEditor extends AssetEditor implements Drawing.Owner {
    public static final FileKind KIND =
            new AssetKind(Room.MAPS, AssetFolder.LEVELS, MapEditor::open, MapEditor::newFiles);

    final Drawing drawing = new Drawing(this);
    final DrawingTools drawingTools = new DrawingTools(controls, drawing);
    final ObjectTool objects = new ObjectTool(this, controls);
    final MapCanvas canvas = new MapCanvas(this);
    final TilePicker tiles = new TilePicker(this, controls);

    MapFile map;
    LevelPicture picture;

    /** Among the map's layers, from the back. */
    private int chosenLayer;

    private MapEditor(Path path, Studio studio) throws AssetException {
        super(path, studio);
        map = new MapFile(assets.folder(), name);
        picture = new LevelPicture(map.level());
        long most = -1;
        for (Layer layer : map.layers()) { // The fullest layer is the likeliest to be wanted.
            long count = layer.holdsTiles()
                    ? Arrays.stream(layer.cells().cells())
                            .filter(gid -> gid != Grid.EMPTY)
                            .count()
                    : -1;
            if (count > most) chosenLayer = map.layers().indexOf(layer);
            most = Math.max(most, count);
        }
        choose(chosenLayer);
        tiles.start();

        drawingTools.addTo(tools, this::onTiles, this::pose);
        drawingTools.bindKeys(new DrawingTools.Clipboard(), this::onTiles);
        controls.keys("DELETE, BACK_SPACE", objects::isActive, objects::remove);
        controls.arrows(objects::isActive, objects::nudge);
        tools.add(Panels.row(
                canvas.zoomButtons(controls),
                controls.toggle(
                        Icons.GRID, "Grid", "ctrl G, ctrl QUOTE", () -> canvas.grid, () -> canvas.grid = !canvas.grid),
                controls.toggle(
                        Icons.SOLID,
                        "Show which tiles are solid",
                        "",
                        () -> canvas.solids,
                        () -> canvas.solids = !canvas.solids),
                controls.button(Icons.RESIZE, "Change the map's size", "C", this::resize)));
        JComponent object = controls.shown(objects::isActive, new ObjectPanel(this, controls).panel());
        layOut(
                canvas,
                canvas.pane,
                Panels.above(new LayersPanel(this, controls).panel(), Panels.above(object, tiles.panel())));
    }

    private static AssetEditor open(Path path, Studio studio) throws AssetException {
        var assets = new StudioAssets(studio);
        String name = assets.name(path);
        boolean writable = !Names.ending(name).equals(".ldtk") && !new MapFile(assets.folder(), name).isInfinite();
        return writable ? new MapEditor(path, studio) : new LevelViewer(path, studio);
    }

    private static List<Action> newFiles(StudioAssets assets) {
        return List.of(assets.newFile("New map", "level", ".tmx", form -> {
            JComboBox<String> sheet = form.row(
                    "Tiles from",
                    Form.choice(Stream.concat(Stream.of("a new sheet"), pictures(assets).stream())
                            .toList()));
            JSpinner side = form.row("A tile's side", Form.spinner(8, 2, 128));
            Supplier<Dimension> cells = form.size("Tiles", new Dimension(40, 15), MapFile.MAX_SIDE);
            sheet.addActionListener(
                    event -> TileSet.cutting(new AssetFolder(assets, ""), String.valueOf(sheet.getSelectedItem()))
                            .ifPresent(grid -> side.setValue(grid.size().width)));
            return (folder, stem) -> {
                var tile = new Dimension((Integer) side.getValue(), (Integer) side.getValue());
                return sheet.getSelectedIndex() == 0
                        ? StarterTiles.withMap(folder, stem, cells.get(), tile)
                        : MapFile.create(folder, stem, cells.get(), tile, String.valueOf(sheet.getSelectedItem()));
            };
        }));
    }

    static List<String> pictures(StudioAssets assets) {
        return assets.names().stream()
                .filter(file -> Names.ending(file).equals(".png"))
                .toList();
    }

    @Override
    public Set<Path> files() {
        return map.files().stream().map(assets::path).collect(Collectors.toSet());
    }

    @Override
    public void changed(Grid cells) {
        controls.run(() -> {
            if (!map.hasTiles(cells)) {
                choose(chosenLayer);
                throw new AssetException("Those tiles are no longer in this map.");
            }
            layer().orElseThrow().cells(cells);
            write("Paint", map.changes());
        });
    }

    @Override
    public void picked(Grid cells) {
        tiles.choose(cells);
    }

    @Override
    public Grid pose(Grid cells, Pose pose) {
        return Gid.pose(cells, pose);
    }

    @Override
    protected void read() throws AssetException {
        var fresh = new MapFile(assets.folder(), name);
        if (fresh.isInfinite())
            throw new AssetException(name + " has become an infinite map. Close this tab and open it again.");
        picture = new LevelPicture(fresh.level());
        map = fresh;
        choose(chosenLayer);
        tiles.reload();
        canvas.revalidate();
    }

    @Override
    protected List<String> code() {
        List<String> lines = new ArrayList<>(List.of(
                "Level level = console.assets().level(" + literal() + ");",
                "screen.level(level.withObjects(), 0, 0);"));
        map.layers().stream()
                .filter(Layer::holdsTiles)
                .map(layer -> "level.layer(" + AssetFolder.literal(layer.name()) + ")")
                .forEach(cells -> lines.add("TileCollider walls = new TileCollider(" + cells + ", tile -> " + cells
                        + ".properties(tile).get(\"class\").asString(\"\").equals(\"solid\"));"));
        picture.level().objects().stream()
                .map(ObjectTool::word)
                .filter(word -> !word.isEmpty())
                .distinct()
                .forEach(word ->
                        lines.add("for (LevelObject object : level.objects(" + AssetFolder.literal(word) + ")) { }"));
        return lines;
    }

    @Override
    protected Optional<Banner> banner() {
        return Optional.empty();
    }

    StudioAssets assets() {
        return assets;
    }

    Optional<Layer> layer() {
        return map.layers().stream().skip(chosenLayer).findFirst();
    }

    boolean onTiles() {
        return layer().filter(Layer::holdsTiles).isPresent();
    }

    void choose(int layer) throws AssetException {
        int next = Math.max(0, Math.min(layer, map.layers().size() - 1));
        if (next != chosenLayer) {
            drawing.deselect();
            picture = new LevelPicture(map.level());
        }
        chosenLayer = next;
        drawing.open(onTiles() ? layer().orElseThrow().cells() : Grid.of(Grid.EMPTY));
    }

    /** Puts the stroke that is being drawn into the picture. */
    void showCells() {
        layer().filter(Layer::holdsTiles).ifPresent(layer -> picture.show(layer, drawing.shown()));
    }

    /** Changes the map, unless the game could not read what comes of it. */
    void edit(String label, Controls.Job change) throws AssetException, IOException {
        try {
            change.run();
            Map<String, byte[]> changes = map.changes();
            assets.folder().with(changes).load(files -> files.level(name));
            write(label, changes);
        } finally {
            read();
        }
    }

    private void pose(Pose pose) {
        if (drawing.marked().isPresent()) drawing.pose(pose);
        else if (drawing.brush instanceof Brush.Stamp stamp) tiles.choose(Gid.pose(stamp.pattern(), pose));
        drawingTools.hover();
    }

    private void resize() {
        var form = new Form();
        Supplier<Rectangle> area = form.area("Tiles", map.size(), MapFile.MAX_SIDE);
        form.ask(view(), "Map size", () -> edit("Resize", () -> map.resize(area.get())));
    }
}
