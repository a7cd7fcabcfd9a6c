package vblank.desktop;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import vblank.desktop.screen.Placement;
import vblank.machine.rom.Manifest;

/** The built-in cartridges, with their pictures. Arrows and Enter work as well as the mouse. */
final class Shelf extends JPanel {
    private static final int COLUMNS = 2;

    Shelf(List<Manifest> cartridges, Consumer<String> chosen) {
        super(new GridLayout(0, COLUMNS, UIScale.scale(8), UIScale.scale(8)));
        setBorder(BorderFactory.createEmptyBorder(8, 10, 2, 10));
        for (Manifest cartridge : cartridges) {
            JButton card = card(cartridge);
            card.addActionListener(event -> chosen.accept(cartridge.id()));
            int place = getComponentCount();
            onKey(card, KeyEvent.VK_ENTER, card::doClick);
            onKey(card, KeyEvent.VK_LEFT, () -> focus(place - 1));
            onKey(card, KeyEvent.VK_RIGHT, () -> focus(place + 1));
            onKey(card, KeyEvent.VK_UP, () -> focus(place - COLUMNS));
            onKey(card, KeyEvent.VK_DOWN, () -> focus(place + COLUMNS));
            add(card);
        }
    }

    void focus(int place) {
        if (place >= 0 && place < getComponentCount()) {
            getComponent(place).requestFocusInWindow();
        }
    }

    private static void onKey(JComponent card, int key, Runnable action) {
        card.registerKeyboardAction(event -> action.run(), Widgets.key(key), WHEN_FOCUSED);
    }

    private static JButton card(Manifest cartridge) {
        JLabel title = new JLabel(cartridge.title(), SwingConstants.CENTER);
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
        JPanel words = new JPanel(new GridLayout(2, 1));
        words.setOpaque(false);
        words.add(title);
        words.add(new JLabel(cartridge.description(), SwingConstants.CENTER));

        JButton card = new JButton();
        card.setName(cartridge.id());
        card.getAccessibleContext().setAccessibleName(cartridge.title());
        card.setToolTipText(cartridge.description());
        card.putClientProperty(
                FlatClientProperties.STYLE,
                "arc: 10; margin: 4,6,4,6; innerFocusWidth: 2; background: $Panel.background;"
                        + " focusedBorderColor: $Component.accentColor");
        card.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        card.setLayout(new BorderLayout(0, 2));
        card.add(new CoverView(cartridge.cover().image()), BorderLayout.CENTER);
        card.add(words, BorderLayout.SOUTH);
        return card;
    }

    private static final class CoverView extends JComponent {
        private final Optional<BufferedImage> cover;

        CoverView(Optional<BufferedImage> cover) {
            this.cover = cover;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D canvas = (Graphics2D) graphics;
            cover.ifPresent(
                    image -> Placement.fit(new Rectangle(getSize()), canvas).paint(canvas, image));
        }
    }
}
