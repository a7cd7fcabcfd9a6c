package vblank.desktop.app;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import vblank.api.Button;
import vblank.api.Screen;
import vblank.cartridge.rom.Manifest;
import vblank.desktop.keys.Gamepads;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.screen.Placement;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;

/** The built-in cartridges in a row, under a large view of the one in focus. The mouse, keys and gamepads work it. */
final class Shelf extends JPanel {
    private final JPanel row = new JPanel(new GridLayout(1, 0, 4, 0));
    private final CoverView cover = new CoverView();
    private final JLabel about = new JLabel();

    private int focused;

    Shelf(List<Manifest> cartridges, KeyMap keys, Consumer<String> chosen, StudioToggle studio) {
        super(new BorderLayout(0, 8));
        setBorder(BorderFactory.createEmptyBorder(10, 6, 2, 6));
        about.setBorder(BorderFactory.createEmptyBorder(0, 10, 0, 16));
        about.setPreferredSize(new Dimension());
        JPanel large = new JPanel(new GridBagLayout());
        large.add(cover, share(0.54));
        large.add(about, share(0.46));
        add(making(studio), BorderLayout.NORTH);
        add(large, BorderLayout.CENTER);
        add(row, BorderLayout.SOUTH);
        for (Manifest cartridge : cartridges) {
            row.add(card(cartridge, row.getComponentCount(), () -> chosen.accept(cartridge.id())));
        }
        Gamepads.listen(this, (player, control, down) -> {
            if (down && !cartridges.isEmpty()) {
                keys.button(control).ifPresent(this::press);
            }
        });
    }

    private static JPanel making(StudioToggle studio) {
        JButton start = Widgets.button("New game", "Make a game of your own (Ctrl+N)", () -> studio.newGame(""));
        start.setName("new-game");
        start.putClientProperty(FlatClientProperties.STYLE, Theme.ACCENT_BUTTON);
        JButton edit = new JButton("Edit", UIManager.getIcon("Tree.expandedIcon"));
        edit.setName("edit-game");
        edit.setHorizontalTextPosition(SwingConstants.LEADING);
        Widgets.wire(edit, "Go on with a game of yours, or change a copy of one of these", () -> {
            JMenu games = new JMenu();
            studio.fill(games);
            Widgets.popup(games).show(edit, 0, edit.getHeight());
        });
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        buttons.add(edit);
        buttons.add(start);
        return buttons;
    }

    private void press(Button button) {
        switch (button) {
            case LEFT -> focus(focused - 1);
            case RIGHT -> focus(focused + 1);
            case A, START -> ((JButton) row.getComponent(focused)).doClick(0);
            default -> {}
        }
    }

    void focus(int place) {
        if (place >= 0 && place < row.getComponentCount()) {
            focused = place;
            row.getComponent(place).requestFocusInWindow();
        }
    }

    private static GridBagConstraints share(double width) {
        GridBagConstraints share = new GridBagConstraints();
        share.fill = GridBagConstraints.BOTH;
        share.weightx = width;
        share.weighty = 1;
        return share;
    }

    private void describe(Manifest cartridge, Optional<BufferedImage> image) {
        cover.show(image);
        about.setText("<html><h1>" + cartridge.title() + "</h1><p>" + cartridge.description() + "</p><br><p>"
                + cartridge.controls() + "</p><br><p><b>While it runs, press 1 to tear the picture and 3 to heal it.");
    }

    private JButton card(Manifest cartridge, int place, Runnable play) {
        Optional<BufferedImage> image = cartridge.cover().image();
        CoverView small = new CoverView();
        small.show(image);
        small.setPreferredSize(new Dimension(Screen.WIDTH, Screen.HEIGHT));
        JLabel title = new JLabel(cartridge.title(), SwingConstants.CENTER);
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");

        JButton card = new JButton();
        card.setName(cartridge.id());
        card.getAccessibleContext().setAccessibleName("Play " + cartridge.title());
        card.putClientProperty(
                FlatClientProperties.STYLE,
                "arc: 8; margin: 6,0,4,0; innerFocusWidth: 1.5; background: $Panel.background;"
                        + " focusedBackground: $List.selectionInactiveBackground;"
                        + " focusedBorderColor: $Component.accentColor");
        card.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        card.setLayout(new BorderLayout(0, 4));
        card.add(small, BorderLayout.CENTER);
        card.add(title, BorderLayout.SOUTH);

        card.addActionListener(event -> play.run());
        onKey(card, KeyEvent.VK_ENTER, play);
        onKey(card, KeyEvent.VK_LEFT, () -> focus(place - 1));
        onKey(card, KeyEvent.VK_RIGHT, () -> focus(place + 1));
        card.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                focused = place;
                describe(cartridge, image);
            }
        });
        card.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                focus(place);
            }
        });
        if (place == 0) {
            describe(cartridge, image);
        }
        return card;
    }

    private static void onKey(JComponent card, int key, Runnable action) {
        card.registerKeyboardAction(event -> action.run(), Widgets.key(key), WHEN_FOCUSED);
    }

    private static final class CoverView extends JComponent {
        private Optional<BufferedImage> cover = Optional.empty();

        void show(Optional<BufferedImage> image) {
            cover = image;
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D canvas = (Graphics2D) graphics;
            cover.ifPresent(
                    image -> Placement.fit(new Rectangle(getSize()), canvas).paint(canvas, image));
        }
    }
}
