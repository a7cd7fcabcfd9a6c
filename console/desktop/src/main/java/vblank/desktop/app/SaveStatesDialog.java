package vblank.desktop.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import vblank.api.Screen;
import vblank.cartridge.rom.Manifest;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.save.SaveStates;

/** The save-state slots of the cartridge that is in, each with its picture. The game pauses meanwhile. */
final class SaveStatesDialog {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Session session;
    private final SaveStates states;
    private final JDialog dialog;

    private SaveStatesDialog(Window owner, Session session, Manifest game, SaveStates states) {
        this.session = session;
        this.states = states;
        dialog = new JDialog(owner, "Save states of " + game.title(), JDialog.ModalityType.APPLICATION_MODAL);
    }

    static void show(Window owner, Session session) {
        session.status()
                .cartridge()
                .ifPresent(game -> session.player
                        .states()
                        .ifPresent(states -> new SaveStatesDialog(owner, session, game, states).show()));
    }

    static void save(Session session, int slot) {
        var unused = session.player.saveState(slot).thenAccept(news -> news.ifPresent(session.notices::tell));
    }

    static void load(Session session, int slot) {
        var unused = session.player.loadState(slot).thenAccept(session.notices::tell);
    }

    static String when(Path file) {
        return WHEN.format(Instant.ofEpochMilli(file.toFile().lastModified()));
    }

    private void show() {
        JPanel slots = new JPanel(new GridLayout(2, 0, 16, 16));
        slots.setBorder(BorderFactory.createEmptyBorder(16, 16, 16, 16));
        for (int slot = 1; slot <= SaveStates.SLOTS; slot++) {
            slots.add(slot(slot));
        }
        dialog.add(slots);
        Widgets.onEscape(dialog, dialog::dispose);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.setResizable(false);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        session.whilePaused(() -> dialog.setVisible(true));
    }

    private JPanel slot(int slot) {
        boolean used = Files.exists(states.recording(slot));
        Dimension size = UIScale.scale(new Dimension(Screen.WIDTH, Screen.HEIGHT));
        JLabel picture = new JLabel(used ? "No picture" : "Empty", SwingConstants.CENTER);
        picture.setPreferredSize(size);
        picture.setForeground(Theme.quiet());
        picture.setBorder(BorderFactory.createLineBorder(Theme.quiet()));
        states.thumbnail(slot).filter(image -> used).ifPresent(image -> {
            picture.setText("");
            picture.setIcon(new ImageIcon(image.getScaledInstance(size.width, size.height, Image.SCALE_REPLICATE)));
        });

        JPanel buttons = new JPanel(new GridLayout(1, 0, 6, 0));
        buttons.add(button("Save", slot, true, () -> save(session, slot)));
        buttons.add(button("Load", slot, used, () -> load(session, slot)));
        JPanel card = new JPanel(new BorderLayout(0, 6));
        card.add(new JLabel(slot + (used ? ": " + when(states.recording(slot)) : "")), BorderLayout.NORTH);
        card.add(picture);
        card.add(buttons, BorderLayout.SOUTH);
        return card;
    }

    private JButton button(String verb, int slot, boolean enabled, Runnable action) {
        JButton button = Widgets.button(verb, verb + " slot " + slot, () -> {
            action.run();
            dialog.dispose();
        });
        button.setName(verb.toLowerCase(Locale.ROOT) + "-" + slot);
        button.setEnabled(enabled);
        return button;
    }
}
