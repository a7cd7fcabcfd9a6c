package vblank.bench;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.bench.Table.Target;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.palette.Colours;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Theme;
import vblank.project.art.Grid;
import vblank.project.documents.Documents;
import vblank.project.map.Layer;
import vblank.project.map.MapFile;
import vblank.project.map.StarterTiles;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Inks;
import vblank.project.sprite.SpriteFile;
import vblank.studio.FileKind;
import vblank.studio.Studio;
import vblank.studio.assets.StudioAssets;
import vblank.studio.assets.ZoomView;
import vblank.studio.map.MapEditor;
import vblank.studio.sprite.SpriteEditor;

/** Works the studio's own sprite and map editors with made-up mouse events, and paints them into a picture. */
final class ArtEditing implements Documents.Listener {
    private static final Target REFRESH = new Target("under 16.7 ms", 0, 1e9 / 60);
    private static final Dimension WINDOW = new Dimension(1100, 800);

    private final Path folder =
            Files.createTempDirectory(Bench.OUTPUT, "editing").toAbsolutePath();
    private final Documents documents = new Documents(folder, folder, Runnable::run, this);
    private final Session session =
            new Session(folder, new Preferences(folder, warning -> {}), new Notices(System.err), System.err);
    private final StudioAssets assets = new StudioAssets((Studio)
            Proxy.newProxyInstance(Studio.class.getClassLoader(), new Class<?>[] {Studio.class}, this::answer));
    private final BufferedImage screen = new BufferedImage(WINDOW.width, WINDOW.height, BufferedImage.TYPE_INT_RGB);
    private final Random random = new Random(1);

    private ArtEditing() throws IOException {}

    static void measure(Table table) throws Exception {
        Theme.DARK.install();
        var editing = new ArtEditing();
        var rows = new FutureTask<>(() -> editing.rows(table), true);
        SwingUtilities.invokeAndWait(rows);
        editing.session.close();
        rows.get();
    }

    private void rows(Table table) {
        try {
            sheet(table);
            map(table);
        } catch (IOException | AssetException e) {
            throw new IllegalStateException(e);
        }
    }

    private void sheet(Table table) throws IOException, AssetException {
        Grid noise = new Grid(512, 512).map(cell -> Inks.cell(random.nextInt(16)));
        assets.write(
                Optional.empty(),
                "New",
                SpriteFile.create("sheet", Frames.still(noise), new Inks(Colours.DEFAULT.own())));
        ZoomView canvas = open(SpriteEditor.KIND, "sheet.png");
        mouse(canvas, MouseEvent.MOUSE_PRESSED);
        row(
                table,
                "a move of the pencil on a 512x512 sheet, painted",
                REFRESH,
                200,
                () -> mouse(canvas, MouseEvent.MOUSE_DRAGGED));
        Runnable stroke = () -> Stream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)
                .forEach(id -> mouse(canvas, id));
        long before = Rewinding.heap();
        // One stroke every three seconds. Noise is the worst case, as no two of its files are alike.
        row(table, "a whole stroke on it, with its new PNG", Target.NONE, 600, stroke);
        long kept = Rewinding.heap() - before;
        table.row(
                "an hour of undo on it",
                Table.figure(kept / 1e6) + " MB",
                (double) kept,
                new Target("under 100 MB", 0, 100e6));
    }

    private void map(Table table) throws IOException, AssetException {
        assets.write(
                Optional.empty(),
                "New",
                StarterTiles.withMap(assets.folder(), "map", new Dimension(256, 256), new Dimension(8, 8)));
        var map = new MapFile(assets.folder(), "map.tmx");
        for (int i = 0; i < 3; i++) map.addLayer("more", true);
        for (Layer layer : map.layers()) {
            if (layer.holdsTiles()) layer.cells(layer.cells().map(cell -> 1 + random.nextInt(32)));
        }
        assets.write(Optional.empty(), "Fill", map.changes());
        ZoomView canvas = open(MapEditor.KIND, "map.tmx");
        row(table, "scrolling a 256x256 map of four layers, painted", REFRESH, 200, () -> {
            canvas.pane.getViewport().setViewPosition(new Point(random.nextInt(3000), random.nextInt(3000)));
            canvas.pane.paint(screen.getGraphics());
        });
    }

    /** The mean time that this thread works for in a turn, after as many turns to warm up. */
    private static void row(Table table, String work, Target target, int turns, Runnable turn) {
        long start = 0;
        for (int i = -turns; i < turns; i++) {
            if (i == 0) start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            turn.run();
        }
        double nanos = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / (double) turns;
        table.row(work, Table.time(nanos), nanos, target);
    }

    private ZoomView open(FileKind kind, String name) throws IOException {
        JComponent view = kind.open(assets.path(name), assets.studio()).view();
        view.setSize(WINDOW);
        return layOut(view)
                .max(Comparator.comparingInt(canvas -> canvas.pane.getWidth()))
                .orElseThrow();
    }

    /** Swing lays out by itself only what is in a window. */
    private static Stream<ZoomView> layOut(Component part) {
        part.doLayout();
        if (part instanceof ZoomView canvas) return Stream.of(canvas);
        return part instanceof Container outer
                ? Stream.of(outer.getComponents()).flatMap(ArtEditing::layOut)
                : Stream.empty();
    }

    private void mouse(ZoomView canvas, int id) {
        Point at = canvas.onScreen(new Rectangle(random.nextInt(512), random.nextInt(512), 1, 1))
                .getLocation();
        canvas.dispatchEvent(new MouseEvent(
                canvas, id, 0, InputEvent.BUTTON1_DOWN_MASK, at.x, at.y, 0, 0, 1, false, MouseEvent.BUTTON1));
        canvas.pane.paint(screen.getGraphics());
    }

    @SuppressWarnings("unchecked") // As Studio.edit declares.
    private @Nullable Object answer(Object studio, Method method, Object[] arguments) throws IOException {
        if (method.getName().equals("edit")) documents.edit("Edit", (Map<Path, byte[]>) arguments[2]);
        return Map.of(
                        "session",
                        session,
                        "folder",
                        folder,
                        "assetFolder",
                        folder,
                        "documents",
                        documents,
                        "files",
                        documents.withEdits(List.of()))
                .get(method.getName());
    }
}
