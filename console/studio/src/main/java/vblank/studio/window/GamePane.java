package vblank.studio.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import vblank.api.Screen;
import vblank.cartridge.rom.Manifest;
import vblank.desktop.app.Workbench;
import vblank.desktop.keys.KeyLegend;
import vblank.desktop.lab.NotchedSlider;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Status;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.studio.code.CodeColours;

/** The studio's right side: who has the keys, the game, its place in time and its mode, and the panels under them. */
final class GamePane extends JPanel {
    private static final int NOTCHES = 1000;

    final JTabbedPane panels = Furniture.styled(new JTabbedPane(), "tabHeight: 26; tabSelectionHeight: 2");

    final Resting resting;

    private final Session session;
    private final KeyLegend legend;
    private final JPanel strip = Furniture.padded(new JPanel(new BorderLayout()), 8, 12);
    private final JLabel keys =
            Furniture.named(Furniture.styled(Furniture.label(" "), "font: +1 bold"), "keys", "Where the keys go");
    private final JLabel swap = Furniture.label("");
    private final JPanel frame = new JPanel(new BorderLayout());
    private final JButton pause;
    private final NotchedSlider scrubber;
    private final JLabel time = Furniture.quiet("");
    private final Map<Mode, JToggleButton> modes = new EnumMap<>(Mode.class);
    private boolean hasKeys;

    GamePane(Workbench.Host host, Runnable swapKeys) {
        super(new BorderLayout());
        session = host.session();
        resting = new Resting(session.player::pause);
        legend = new KeyLegend(host.keys());
        strip.add(keys, BorderLayout.CENTER);
        strip.add(swap, BorderLayout.EAST);
        strip.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent mouse) {
                swapKeys.run();
            }
        });
        pause = icon(Glyph.PAUSE, "pause", "Pause or play (P, in the game)", session.player::togglePause);
        scrubber = new NotchedSlider(
                "scrubber",
                "Go to any moment. Backspace, in the game, rewinds",
                NOTCHES + 1,
                100,
                notch -> session.player.seek(Math.round((double) notch * Beam.refresh(session.player.end()) / NOTCHES)
                        * Beam.DOTS_PER_REFRESH));
        PresentingSize.keep(time, () -> new JLabel("00:00.0").getPreferredSize());
        time.setHorizontalAlignment(SwingConstants.TRAILING);
        JPanel buffering = Furniture.row();
        for (Mode mode : Mode.values()) {
            String name = mode.toString();
            JToggleButton button = new JToggleButton(
                    (modes.size() + 1) + " " + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
            Widgets.wire(button, "The buffering mode (" + (modes.size() + 1) + ", in the game)", () -> {
                session.set("mode", mode);
                follow();
            });
            modes.put(mode, button);
            buffering.add(Furniture.styled(Furniture.flat(button), "toolbar.margin: 2,6,2,6"));
        }
        buffering.add(Box.createHorizontalGlue());
        buffering.add(Furniture.styled(
                Furniture.flat(Widgets.button("Lab", "Watch the beam, the pages and the loop (F2)", host.toggleLab())),
                "toolbar.margin: 2,8,2,8"));
        JPanel controls = Furniture.column(
                2,
                Furniture.row(
                        icon(Glyph.RESTART, "restart", "Start again (Ctrl+R)", host.opener()::reset),
                        pause,
                        scrubber,
                        time),
                buffering,
                Furniture.padded(legend, 0, 6));
        JPanel under = new JPanel(new BorderLayout());
        under.add(Furniture.padded(controls, 3, 6), BorderLayout.NORTH);
        under.add(panels, BorderLayout.CENTER);
        JPanel top = new JPanel(new BorderLayout());
        top.add(strip, BorderLayout.NORTH);
        top.add(frame, BorderLayout.CENTER);
        add(top, BorderLayout.NORTH);
        add(under, BorderLayout.CENTER);
    }

    private static JButton icon(Glyph glyph, String name, String tip, Runnable action) {
        return Furniture.named(Furniture.flat(Widgets.wire(new JButton(glyph), tip, action)), name, tip);
    }

    void hold(JComponent game) {
        frame.add(game);
    }

    /** As wide as the largest whole multiple of the picture that leaves room for the editors and the panels. */
    @Override
    public Dimension getPreferredSize() {
        Dimension room = getParent().getSize();
        int scale = Math.max(
                2,
                Math.min(
                        (room.width - UIScale.scale(760)) / Screen.WIDTH,
                        (room.height - UIScale.scale(250)) / Screen.HEIGHT));
        scale = Math.min(scale, Math.max(2, room.width * 2 / 5 / Screen.WIDTH));
        frame.setPreferredSize(new Dimension(1, scale * Screen.HEIGHT + 6));
        return new Dimension(Math.max(scale * Screen.WIDTH + 6, UIScale.scale(326)), 1);
    }

    void keys(boolean inGame) {
        hasKeys = inGame;
        if (inGame) {
            resting.wake();
        }
        follow();
    }

    void tick() {
        Status status = session.status();
        if (status.seeking().isEmpty()) {
            resting.tick(
                    hasKeys || !isShowing() || status.cartridge().isEmpty(),
                    status.paused(),
                    session.player.position());
        }
        follow();
    }

    private void follow() {
        Status status = session.status();
        Color edge = hasKeys ? UIManager.getColor("Component.accentColor") : CodeColours.PAPER.get();
        if (!edge.equals(strip.getBackground())) {
            strip.setBackground(edge);
            frame.setBorder(BorderFactory.createLineBorder(edge, 3));
        }
        keys.setText(
                status.cartridge().isEmpty()
                        ? "The game starts when it has compiled"
                        : status.fault().isPresent()
                                ? "The game has crashed"
                                : hasKeys
                                        ? "Keys go to the game" + (status.paused() ? ". P plays on" : "")
                                        : "Keys go to the editor" + (resting.isResting() ? ". The game waits" : ""));
        swap.setText(status.cartridge().isEmpty() ? "" : hasKeys ? "Esc to edit" : "Esc to play");
        keys.setForeground(hasKeys ? Color.WHITE : CodeColours.TEXT.get());
        swap.setForeground(keys.getForeground());
        legend.show(status.cartridge().map(Manifest::players).orElse(0));
        pause.setIcon(status.paused() ? Glyph.PLAY : Glyph.PAUSE);
        long now = Beam.refresh(session.player.position());
        scrubber.follow((int) Math.round((double) NOTCHES * now / Math.max(1, Beam.refresh(session.player.end()))));
        time.setText(String.format(Locale.ROOT, "%d:%02d.%d", now / 3600, now / 60 % 60, now / 6 % 10));
        modes.forEach((mode, button) -> {
            button.setSelected(status.settings().mode() == mode);
            button.setEnabled(!status.settings().ownLoop());
        });
    }
}
