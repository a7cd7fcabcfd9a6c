package vblank.studio.sprite;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Grid;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Frames.Tag;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Surface;

/** The frames in a row, under their tags. A drag chooses several. */
final class FrameStrip extends Surface {
    private final int side = UIScale.scale(52);
    private final int line = UIScale.scale(16);
    private final SpriteEditor editor;
    private final Controls controls;

    FrameStrip(SpriteEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
        controls.follow(this::revalidate);
        controls.keys("COMMA", () -> go(Math.floorMod(editor.frame - 1, frames().size())));
        controls.keys("PERIOD", () -> go((editor.frame + 1) % frames().size()));
    }

    JComponent panel() {
        BooleanSupplier several = () -> frames().size() > 1;
        JScrollPane pane = Panels.scrolling(this);
        pane.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER);
        pane.setPreferredSize(new Dimension(0, side + 2 * line + UIScale.scale(8)));
        JPanel panel = Panels.section(
                "Frames",
                pane,
                controls.button(Icons.ADD, "Add a copy of this frame", "alt N", () -> {
                    editor.edit("Add a frame", frames().duplicated(editor.frame));
                    go(editor.frame + 1);
                }),
                controls.enabled(
                        several,
                        controls.button(
                                Icons.REMOVE,
                                "Remove this frame",
                                "alt C",
                                () -> editor.edit("Remove a frame", frames().without(editor.frame)))),
                controls.enabled(
                        () -> editor.frame > 0,
                        controls.button(Icons.LEFT, "Move this frame earlier", "", () -> move(-1))),
                controls.enabled(
                        () -> editor.frame < frames().size() - 1,
                        controls.button(Icons.RIGHT, "Move this frame later", "", () -> move(1))),
                controls.button(
                        Icons.TAG,
                        "Name the chosen frames, such as walk",
                        "",
                        () -> tag(frames().tags().size(), new Tag("", first(), last(), Json.EMPTY))),
                controls.enabled(
                        () -> !several.getAsBoolean(),
                        controls.button(Icons.CUT_UP, "Cut a sheet into frames", "", this::cut)),
                controls.toggle(
                        Icons.ONION,
                        "Onion skin: show the frames before and after",
                        "O",
                        () -> editor.canvas.onionSkin,
                        () -> editor.canvas.onionSkin = !editor.canvas.onionSkin),
                controls.enabled(
                        several,
                        controls.number(
                                "How long each chosen frame lasts",
                                1,
                                65_535,
                                10,
                                () -> frames().list().get(editor.frame).millis(),
                                this::time)),
                Panels.quiet(" ms"));
        panel.getComponent(0).setPreferredSize(UIScale.scale(new Dimension(0, 28)));
        ((JComponent) panel.getComponent(0)).setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(8), 0, 0));
        return panel;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(frames().size() * side, side + 2 * line);
    }

    @Override
    protected void draw(Graphics2D g) {
        for (int i = 0; i < frames().size(); i++) {
            var box = new Rectangle(i * side, line, side, side + line);
            if (!g.hitClip(box.x, box.y, box.width, box.height)) continue;
            if (i >= first() && i <= last()) Look.fill(g, Look.faint(Look.accent(), i == editor.frame ? 150 : 70), box);
            Grid pixels = frames().pixels(i);
            var inside = new Rectangle(box.x + 2, box.y + 2, side - 4, side - 4);
            Look.checks(g, inside);
            Look.draw(
                    g,
                    Look.image(pixels, editor.file.inks()::argb),
                    Look.fitted(pixels.bounds().getSize(), inside));
            Look.text(
                    g,
                    Look.ink(),
                    frames().size() == 1
                            ? "1"
                            : (i + 1) + ": " + frames().list().get(i).millis(),
                    box.x + 4,
                    box.y + side + line / 2 - 1);
        }
        for (int i = 0; i < frames().tags().size(); i++) {
            Rectangle bar = bar(frames().tags().get(i));
            var clipped = (Graphics2D) g.create(bar.x, bar.y, bar.width, bar.height);
            Look.fill(g, Look.hue(i + 1), bar);
            Look.text(clipped, Look.desk(), frames().tags().get(i).name(), 3, bar.height / 2);
            clipped.dispose();
        }
    }

    @Override
    protected void mouse(MouseEvent event) {
        editor.status("Drag to choose several frames. Click a tag to change it.");
        if (!isHeld(event)) return;
        boolean pressed = event.getID() == MouseEvent.MOUSE_PRESSED;
        List<Tag> tags = frames().tags();
        OptionalInt hit = IntStream.range(0, tags.size())
                .filter(i -> pressed && bar(tags.get(i)).contains(event.getPoint()))
                .max();
        controls.run(() -> {
            editor.choose(event.getX() / side, pressed && !event.isShiftDown() ? event.getX() / side : editor.anchor);
            hit.ifPresent(i -> tag(i, tags.get(i)));
        });
    }

    private Rectangle bar(Tag tag) {
        return new Rectangle(tag.first() * side + 2, 1, (tag.last() - tag.first() + 1) * side - 4, line - 2);
    }

    private void tag(int index, Tag old) {
        var form = new Form();
        Supplier<String> name = form.text("Name", old.name());
        IntSupplier from = form.number("From frame", old.first() + 1, 1, frames().size());
        IntSupplier to = form.number("To frame", old.last() + 1, 1, frames().size());
        if (!old.name().isEmpty()) form.row("", Panels.quiet("Clear the name to remove the tag."));
        form.ask(
                editor.view(),
                "Tag",
                () -> editor.edit("Tag", frames().tagged(index, name.get(), from.getAsInt() - 1, to.getAsInt() - 1)));
    }

    private void cut() {
        var form = new Form();
        int height = frames().pixels(0).height();
        Supplier<Dimension> size = form.size("Each frame", new Dimension(height, height), Sprite.MAX_SIDE);
        form.ask(
                editor.view(),
                "Cut into frames",
                () -> editor.edit("Cut into frames", frames().cut(size.get().width, size.get().height)));
    }

    private void time(double millis) throws AssetException {
        Frames timed = frames();
        for (int i = first(); i <= last(); i++) timed = timed.timed(i, (int) millis);
        editor.edit("Frame time", timed);
    }

    private void move(int step) throws AssetException {
        editor.edit("Move a frame", frames().swapped(editor.frame, editor.frame + step));
        go(editor.frame + step);
    }

    private void go(int frame) {
        editor.choose(frame, frame);
        SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(frame * side, 0, side, 1)));
    }

    private Frames frames() {
        return editor.frames();
    }

    private int first() {
        return Math.min(editor.frame, editor.anchor);
    }

    private int last() {
        return Math.max(editor.frame, editor.anchor);
    }
}
