package vblank.desktop.keys;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import vblank.api.Button;
import vblank.api.Sprite;
import vblank.desktop.ui.Theme;
import vblank.machine.raster.BuiltInFont;

/** A line of the icons by which a game names the pad's buttons, each with the key that presses it. */
public final class KeyLegend extends JPanel {
    private static final List<Button> DIRECTIONS = List.of(Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT);
    private static final List<Button> BUTTONS = List.of(Button.A, Button.B, Button.START, Button.SELECT);
    private static final List<String> ARROWS = Stream.of(
                    KeyEvent.VK_UP, KeyEvent.VK_LEFT, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT)
            .map(KeyEvent::getKeyText)
            .toList();

    private final KeyMap keys;
    private final List<JLabel> labels;

    public KeyLegend(KeyMap keys) {
        super(new FlowLayout(FlowLayout.LEADING, 0, 0));
        this.keys = keys;
        labels = Stream.concat(Stream.of("\u271a"), BUTTONS.stream().map(Button::icon))
                .map(KeyLegend::label)
                .toList();
        labels.forEach(this::add);
    }

    /** Shows the keys as they are now, for a game of so many players, or nothing for 0. */
    public void show(int players) {
        for (int i = 0; i < labels.size(); i++) {
            List<Button> buttons = i == 0 ? DIRECTIONS : List.of(BUTTONS.get(i - 1));
            JLabel label = labels.get(i);
            label.setText(name(1, buttons, players) + (players > 1 ? " / " + name(2, buttons, players) : ""));
            label.setToolTipText((players > 1 ? "Player 1 / player 2. " : "") + "F1 shows and changes all the keys.");
            label.setForeground(Theme.quiet());
            label.setVisible(players > 0);
        }
    }

    /** A narrow window cuts the line short, and is not widened by it. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(1, labels.get(0).getPreferredSize().height);
    }

    private String name(int player, List<Button> buttons, int players) {
        List<String> names = buttons.stream()
                .map(button -> keys.key(player, button, players).orElse("\u2013"))
                .toList();
        boolean letters = names.stream().allMatch(name -> name.length() == 1);
        return names.equals(ARROWS) ? "Arrows" : String.join(letters ? "" : " ", names);
    }

    private static JLabel label(String icon) {
        Sprite glyph = Objects.requireNonNull(BuiltInFont.glyph(icon.charAt(0)).sprite());
        JLabel label = new JLabel(" ", new GlyphIcon(glyph), JLabel.LEADING);
        label.setName("key-" + icon);
        label.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, 14));
        return label;
    }

    private record GlyphIcon(Sprite glyph) implements Icon {
        @Override
        public void paintIcon(Component label, Graphics g, int left, int top) {
            g.setColor(label.getForeground());
            for (int y = 0; y < glyph.height(); y++) {
                for (int x = 0; x < glyph.width(); x++) {
                    if (glyph.pixel(x, y) != Sprite.TRANSPARENT) {
                        g.fillRect(left + x * dot(), top + y * dot() - 1, dot(), dot());
                    }
                }
            }
        }

        @Override
        public int getIconWidth() {
            return glyph.width() * dot();
        }

        @Override
        public int getIconHeight() {
            return glyph.height() * dot();
        }

        private static int dot() {
            return UIScale.scale(2);
        }
    }
}
