package vblank.studio.sprite;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JColorChooser;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.colorchooser.AbstractColorChooserPanel;
import vblank.api.Palette;
import vblank.project.art.Brush;
import vblank.project.art.Grid;
import vblank.project.sprite.Inks;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Surface;

/** The project's colours. A large palette shows its first sixteen larger than the rest. */
final class PalettePanel extends Surface {
    private static final List<String> NAMES = List.of(
            "BLACK NAVY PURPLE FOREST BROWN SLATE GREY WHITE RED ORANGE YELLOW GREEN BLUE CYAN PINK PEACH".split(" "));

    private final SpriteEditor editor;
    private final Controls controls;

    PalettePanel(SpriteEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
        controls.follow(this::revalidate);
    }

    JComponent panel() {
        return Panels.section(
                "Palette",
                Panels.below(this, controls.label(this::describe)),
                controls.enabled(
                        () -> chosen() >= 0,
                        controls.button(
                                Icons.PENCIL, "Change this colour, in every PNG", "F4", () -> change(chosen()))),
                controls.enabled(
                        () -> colours() < Palette.SIZE,
                        controls.button(Icons.ADD, "Add a colour", "", () -> change(colours()))));
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                0,
                IntStream.range(0, colours())
                        .map(i -> swatch(i).y + swatch(i).height)
                        .max()
                        .orElse(0));
    }

    @Override
    protected void draw(Graphics2D g) {
        for (int i = 0; i < colours(); i++) Look.fill(g, colour(i), swatch(i));
        if (chosen() >= 0) Look.mark(g, swatch(chosen()));
    }

    @Override
    protected void mouse(MouseEvent event) {
        if (!isHeld(event)) return;
        IntStream.range(0, colours())
                .filter(i -> swatch(i).contains(event.getPoint()))
                .forEach(i -> controls.run(() -> {
                    editor.drawingTools.paintWith(new Brush.Stamp(Grid.of(Inks.cell(i))));
                    if (event.getClickCount() == 2) change(i);
                }));
    }

    private Rectangle swatch(int index) {
        int width = UIScale.scale(192);
        int large = width / 8;
        if (index < 16 || colours() <= 64) return new Rectangle(index % 8 * large, index / 8 * large, large, large);
        // After its first sixteen, the usual palette has six squares of 6x6 colours, and then 24 greys.
        int place = index - 16;
        boolean cube = place < 216;
        int columns = cube ? 18 : 24;
        int column = cube ? place / 36 % 3 * 6 + place % 6 : place - 216;
        int row = !cube ? 12 : place / 108 * 6 + place / 6 % 6;
        int left = column * width / columns;
        int height = width / 18;
        return new Rectangle(left, 2 * large + row * height, (column + 1) * width / columns - left, height);
    }

    private void change(int index) {
        Color old = colour(index < colours() ? index : 0);
        var chooser = new JColorChooser(old);
        AbstractColorChooserPanel[] all = chooser.getChooserPanels();
        chooser.setChooserPanels(new AbstractColorChooserPanel[] {all[1], all[3]}); // HSV and RGB.
        Stream.of(all).forEach(panel -> panel.setColorTransparencySelectionEnabled(false));
        var sample = new JLabel();
        sample.setOpaque(true);
        sample.setPreferredSize(UIScale.scale(new Dimension(160, 32)));
        sample.setBackground(old);
        chooser.setPreviewPanel(new JPanel());
        chooser.getSelectionModel().addChangeListener(event -> sample.setBackground(chooser.getColor()));
        var form = new Form();
        form.row("", Panels.below(chooser, sample));
        form.ask(editor.view(), "Colour " + index, () -> {
            if (index == colours() || !chooser.getColor().equals(old))
                editor.setColour(index, chooser.getColor().getRGB() & 0xFFFFFF);
            editor.drawingTools.paintWith(new Brush.Stamp(Grid.of(Inks.cell(index))));
        });
    }

    private String describe() {
        int index = chosen();
        if (index < 0) return "Transparent";
        int rgb = colour(index).getRGB() & 0xFFFFFF;
        boolean named = index < NAMES.size() && rgb == Palette.rgb(index);
        return String.format(Locale.ROOT, "%d   #%06x   %s", index, rgb, named ? NAMES.get(index) : "");
    }

    private int chosen() {
        return editor.drawing.brush instanceof Brush.Stamp stamp
                ? editor.file.inks().index(stamp.pattern().get(0, 0))
                : -1;
    }

    private int colours() {
        return editor.file.inks().size();
    }

    private Color colour(int index) {
        return new Color(editor.file.inks().argb(Inks.cell(index)));
    }
}
