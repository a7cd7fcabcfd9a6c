package vblank.studio.sprite;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.project.art.AssetFolder;
import vblank.project.art.Brush;
import vblank.project.art.Drawing;
import vblank.project.art.Grid;
import vblank.project.art.Pose;
import vblank.project.art.TileGrid;
import vblank.project.map.TileSet;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Frames.Tag;
import vblank.project.sprite.Inks;
import vblank.project.sprite.PaletteEdit;
import vblank.project.sprite.SpriteFile;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;
import vblank.studio.assets.AssetEditor;
import vblank.studio.assets.AssetKind;
import vblank.studio.assets.DrawingTools;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Panels;
import vblank.studio.assets.StudioAssets;

/** Draws a picture, or the frames of an animation. */
public final class SpriteEditor extends AssetEditor implements Drawing.Owner {
    public static final FileKind KIND =
            new AssetKind(Room.SPRITES, PictureFile.ENDINGS, SpriteEditor::new, SpriteEditor::newFiles);

    private static final DrawingTools.Clipboard CLIPBOARD = new DrawingTools.Clipboard();

    final Drawing drawing = new Drawing(this);
    final DrawingTools drawingTools = new DrawingTools(controls, drawing);
    final SpriteCanvas canvas = new SpriteCanvas(this);

    SpriteFile file;

    /** The frame that is being drawn, and the other end of the chosen frames. */
    int frame;

    int anchor;

    /** How maps cut this picture up, if any does. */
    private Optional<TileGrid> mapTiles = Optional.empty();

    private int gridSide = 8;
    private boolean gridOn;

    private SpriteEditor(Path path, Studio studio) throws AssetException {
        super(path, studio);
        file = new SpriteFile(assets.folder(), name);
        read();
        gridOn = mapTiles.isPresent();
        drawing.brush = new Brush.Stamp(
                Grid.of(Inks.cell(Math.min(Palette.WHITE, file.inks().size() - 1))));
        controls.follow(
                () -> drawing.tiles = gridOn ? mapTiles.orElse(new TileGrid(new Dimension(gridSide, gridSide))) : null);

        drawingTools.addTo(tools, () -> true, drawing::pose);
        drawingTools.bindKeys(CLIPBOARD, () -> file.locked().isEmpty());
        controls.keys("OPEN_BRACKET", () -> drawing.thickness = Math.max(1, drawing.thickness - 1));
        controls.keys("CLOSE_BRACKET", () -> drawing.thickness = Math.min(9, drawing.thickness + 1));
        tools.add(Panels.row(
                controls.toggle(
                        Icons.MIRROR_ACROSS,
                        "Mirror what you draw, left and right",
                        "",
                        () -> drawing.mirrorAcross,
                        () -> drawing.mirrorAcross = !drawing.mirrorAcross),
                controls.toggle(
                        Icons.MIRROR_DOWN,
                        "Mirror what you draw, top and bottom",
                        "",
                        () -> drawing.mirrorDown,
                        () -> drawing.mirrorDown = !drawing.mirrorDown),
                controls.number(
                        "The pencil's width in pixels  ([ and ])",
                        1,
                        9,
                        1,
                        () -> drawing.thickness,
                        width -> drawing.thickness = (int) width)));
        tools.add(Panels.row(
                canvas.zoomButtons(controls),
                controls.toggle(
                        Icons.GRID,
                        "Tile grid. Filling and mirroring keep to one tile",
                        "ctrl G, ctrl QUOTE",
                        () -> gridOn,
                        () -> gridOn = !gridOn),
                controls.shown(
                        () -> gridOn && mapTiles.isEmpty(),
                        controls.number(
                                "A tile's side in pixels", 2, 99, 1, () -> gridSide, side -> gridSide = (int) side)),
                controls.button(Icons.RESIZE, "Change the picture's size", "C", this::resize)));
        JComponent strip =
                controls.shown(() -> mapTiles.isEmpty() || frames().size() > 1, new FrameStrip(this, controls).panel());
        layOut(
                canvas,
                Panels.below(canvas.pane, strip),
                Panels.below(new Preview(this, controls).panel(), new PalettePanel(this, controls).panel()));
    }

    private static List<Action> newFiles(StudioAssets assets) {
        return List.of(assets.newFile("New sprite", "sprite", ".png", form -> {
            Supplier<Dimension> size = form.size("Pixels", new Dimension(16, 16), 2048);
            return (folder, stem) -> SpriteFile.create(
                    stem,
                    Frames.still(new Grid(size.get().width, size.get().height)),
                    new Inks(folder.colours().own()));
        }));
    }

    /** Zooms in on one tile of a sheet. */
    public void showTile(Rectangle tile) {
        controls.run(() -> {
            read();
            gridOn = true;
            canvas.pointer = tile.getLocation();
        });
        SwingUtilities.invokeLater(() -> canvas.focusOn(tile)); // A new tab has no size until then.
    }

    @Override
    public Set<Path> files() {
        return Stream.concat(Stream.of(name, file.jsonName()), PaletteEdit.files(file.folder()).stream())
                .map(assets::path)
                .collect(Collectors.toSet());
    }

    @Override
    public void changed(Grid pixels) {
        controls.run(() -> edit("Draw", frames().painted(frame, pixels)));
    }

    @Override
    public void picked(Grid cells) {
        drawingTools.paintWith(new Brush.Stamp(Grid.of(file.inks().flatten(cells.get(0, 0)))));
    }

    @Override
    public Grid pose(Grid cells, Pose pose) {
        return cells.posed(pose);
    }

    @Override
    protected void read() throws AssetException {
        mapTiles = TileSet.cutting(assets.folder(), name);
        file = new SpriteFile(assets.folder(), name);
        choose(frame, anchor);
    }

    @Override
    protected List<String> code() {
        String variable = tag().map(Tag::name)
                .filter(SourceVersion::isName)
                .filter(word -> !word.contains("."))
                .orElse("moving");
        if (mapTiles.isPresent()) {
            TileGrid grid = mapTiles.get();
            String gaps = grid.margin() + grid.spacing() == 0 ? "" : ", " + grid.margin() + ", " + grid.spacing();
            return List.of("List<Sprite> tiles = console.assets().sprite(" + literal() + ").sheet(" + grid.size().width
                    + ", " + grid.size().height + gaps + ");");
        } else if (frames().size() == 1) {
            return List.of("screen.sprite(console.assets().sprite(" + literal() + "), x, y);");
        }
        String which = tag().map(tag -> ", " + AssetFolder.literal(tag.name())).orElse("");
        return List.of(
                "Animation " + variable + " = Animation.loop(console.assets().frames("
                        + AssetFolder.literal(Names.stem(name)) + which + "));",
                "screen.sprite(" + variable + ".at(seconds), x, y);");
    }

    @Override
    protected Optional<Banner> banner() {
        if (file.locked().isPresent()) {
            return Optional.of(offerCopy(
                    file.locked().get(), ".png", (folder, stem) -> SpriteFile.create(stem, frames(), file.inks())));
        }
        return Optional.of(new Banner(
                        "Some colours are not in the palette. They are kept, but the game shows the nearest ones.",
                        "Use the nearest",
                        () -> edit("Use the palette", frames().each(pixels -> pixels.map(file.inks()::flatten)))))
                .filter(offer -> file.hasForeignColours());
    }

    Frames frames() {
        return file.frames();
    }

    /** The tag that the present frame is in. */
    Optional<Tag> tag() {
        return frames().tags().stream()
                .filter(tag -> tag.first() <= frame && frame <= tag.last())
                .min(Comparator.comparingInt(tag -> tag.last() - tag.first()));
    }

    void choose(int shown, int otherEnd) {
        frame = Math.max(0, Math.min(shown, frames().size() - 1));
        anchor = Math.max(0, Math.min(otherEnd, frames().size() - 1));
        drawing.open(frames().pixels(frame));
        canvas.revalidate();
    }

    void edit(String label, Frames next) throws AssetException {
        try {
            write(label, file.write(next));
        } finally {
            file = new SpriteFile(assets.folder(), name);
            choose(frame, anchor);
        }
    }

    void setColour(int index, int rgb) throws AssetException {
        write("Change the palette", PaletteEdit.set(assets.folder(), index, rgb));
        read();
    }

    private void resize() throws AssetException {
        read();
        Dimension old = frames().pixels(0).bounds().getSize();
        var form = new Form();
        if (mapTiles.isPresent()) {
            // Maps number the tiles row by row, so any other change would scramble them.
            IntSupplier rows = form.number("Rows of tiles to add", 1, 1, 64);
            int pitch = mapTiles.get().size().height + mapTiles.get().spacing();
            form.ask(
                    view(), "More tiles", () -> resize(new Rectangle(old.width, old.height + rows.getAsInt() * pitch)));
        } else {
            Supplier<Rectangle> area = form.area("Pixels", old, 2048);
            form.ask(view(), "Picture size", () -> resize(area.get()));
        }
    }

    private void resize(Rectangle area) throws AssetException {
        edit("Resize", frames().each(pixels -> pixels.region(area)));
    }
}
