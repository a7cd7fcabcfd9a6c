package vblank.studio.sprite;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.Timer;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Grid;
import vblank.project.sprite.Frames.Tag;
import vblank.project.sprite.Inks;
import vblank.project.sprite.SpriteFile;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Surface;

/** The sprite as the game shows it: playing if it has frames, and repeated to show how its edges meet. */
final class Preview extends Surface {
    private final SpriteEditor editor;
    private final Controls controls;
    private final Timer clock = new Timer(16, event -> repaintIfChanged());

    private boolean playing = true;
    private boolean tiled;
    private List<Object> loadedFrom = List.of();
    private Optional<Tile> animation = Optional.empty();
    private List<Object> painted = List.of();

    Preview(SpriteEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
        addHierarchyListener(event -> {
            if (isShowing()) clock.start();
            else clock.stop();
        });
        controls.follow(this::load);
    }

    JComponent panel() {
        return Panels.section(
                "Preview",
                this,
                controls.enabled(
                        () -> editor.frames().size() > 1,
                        controls.toggle(
                                Icons.PLAY,
                                "Play the frames",
                                "ENTER",
                                () -> playing && animation.isPresent(),
                                () -> playing = !playing)),
                controls.toggle(
                        Icons.TILED,
                        "Repeat the picture, or the tile that you are drawing",
                        "T",
                        () -> tiled,
                        () -> tiled = !tiled));
    }

    @Override
    protected void draw(Graphics2D g) {
        Inks inks = editor.file.inks();
        Grid pixels = played().map(Inks::read)
                .orElseGet(() -> editor.drawing.shown().region(editor.drawing.room(editor.canvas.pointer)));
        Image image = Look.image(pixels, cell -> inks.argb(inks.flatten(cell)));
        int times = tiled ? 3 : 1;
        Rectangle all = Look.fitted(
                new Dimension(pixels.width() * times, pixels.height() * times),
                new Rectangle(4, 4, getWidth() - 8, getHeight() - 8));
        int width = all.width / times;
        int height = all.height / times;
        for (int i = 0; i < times * times; i++) {
            Look.draw(g, image, new Rectangle(all.x + i % times * width, all.y + i / times * height, width, height));
        }
    }

    /** The game's own reader gives the frames, in the order and at the speed that it plays them. */
    private void load() {
        SpriteFile file = editor.file;
        Optional<String> tag = editor.tag().map(Tag::name);
        if (loadedFrom.equals(List.of(file, tag))) return;
        loadedFrom = List.of(file, tag);
        try {
            animation = editor.frames().size() == 1
                    ? Optional.empty()
                    : Optional.of(new Tile(file.played(tag), 0, 0, Json.EMPTY));
        } catch (AssetException e) {
            animation = Optional.empty();
            editor.status(String.valueOf(e.getMessage()));
        }
    }

    private Optional<Sprite> played() {
        return animation.filter(frames -> playing).map(frames -> frames.at(System.nanoTime() / 1e9));
    }

    private void repaintIfChanged() {
        List<Object> now = List.of(played(), editor.drawing.shown(), editor.drawing.room(editor.canvas.pointer));
        if (!now.equals(painted)) repaint();
        painted = now;
    }
}
