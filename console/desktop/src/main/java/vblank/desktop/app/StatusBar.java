package vblank.desktop.app;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.Locale;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import javax.swing.UIManager;
import vblank.desktop.keys.KeyLegend;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Notices.Notice;
import vblank.desktop.ui.Theme;
import vblank.host.driving.Rates;
import vblank.host.driving.Status;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** The lines under the picture: the keys, what the user should know now, and the machine's figures. */
final class StatusBar extends JPanel {
    private static final int NOTICE_MILLIS = 4000;
    private static final int WARNING_MILLIS = 8000;
    private static final String GAP = "   \u00b7   ";

    boolean aboutTears = true;

    private final Session session;
    private final JPanel numbers = new JPanel(new BorderLayout(12, 0));
    private final KeyLegend legend;
    private final JLabel message = line("message");
    private final JLabel figures = line("figures");
    private final JLabel torn = new JLabel();
    private final Timer expiry = new Timer(0, event -> show(Optional.empty()));
    private Optional<Notice> notice = Optional.empty();
    private boolean inStudio;
    private Settings shown = Settings.DEFAULT;

    StatusBar(Session session, KeyMap keys) {
        super(new GridLayout(0, 1, 0, 2));
        this.session = session;
        legend = new KeyLegend(keys);
        setBorder(BorderFactory.createEmptyBorder(5, 12, 5, 12));
        torn.setName("torn");
        numbers.add(figures, BorderLayout.CENTER);
        numbers.add(torn, BorderLayout.EAST);
        add(legend);
        add(message);
        if (Edition.hasControls()) {
            add(numbers);
        }
        expiry.setRepeats(false);
        session.notices.showOn(posted -> show(Optional.of(posted)));
        session.watch(status -> refresh());
        UIManager.addPropertyChangeListener(event -> refresh());
    }

    private static JLabel line(String name) {
        JLabel label = new JLabel(" ");
        label.setName(name);
        // A title or a message from a cartridge is text, and must not be read as HTML.
        label.putClientProperty("html.disable", true);
        label.setPreferredSize(new Dimension(1, label.getPreferredSize().height));
        return label;
    }

    /** What is worth saying when there is no notice. */
    static Notice standing(Status status) {
        Settings settings = status.settings();
        if (status.cartridge().isEmpty()) {
            return new Notice("Choose a cartridge, or drop a .java file, a .rom or a project folder here.", false);
        } else if (status.seeking().isPresent()) {
            return new Notice(
                    "Replaying the run to get there: " + status.seeking().getAsInt() + "%", true);
        } else if (status.rewinding()) {
            return new Notice("Rewinding. Let go of Backspace to play on from here.", false);
        } else if (status.fault().isPresent()) {
            return new Notice(
                    "The cartridge has crashed. Reset (Ctrl+R) starts it again"
                            + (Edition.hasControls() ? ", and Backspace rewinds it." : "."),
                    true);
        } else if (status.busyAt().isPresent()) {
            return new Notice("The CPU is still at " + status.busyAt().get() + ": an endless loop?", true);
        } else if (status.unsaved().isPresent()) {
            return new Notice(status.unsaved().get(), true);
        } else if (status.paused()) {
            return new Notice("Paused. Press P to go on.", false);
        } else if (settings.ownLoop()
                && Edition.hasControls()
                && status.cartridge().get().controls().isEmpty()) {
            return new Notice(
                    "This cartridge has its own loop and buffering, so the mode and loop keys do nothing.", false);
        } else if (settings.mode() == Mode.SINGLE) {
            String cure = Edition.hasControls() ? " Press 2 or 3 for a clean picture." : "";
            return new Notice("Single buffering can flash and flicker." + cure, true);
        } else if (!settings.vsync() && settings.mode() != Mode.TRIPLE && Edition.hasControls()) {
            return new Notice("With vsync off the picture can tear. Press V to turn it on.", false);
        }
        String controls = status.cartridge().get().controls();
        return new Notice(controls.isEmpty() ? "F1 shows and changes the keys." : controls, false);
    }

    /** The lab needs the room that the keys take, and the studio leaves only one line. */
    void arrange(boolean studio, boolean roomy) {
        if (studio != inStudio) {
            inStudio = studio;
            setLayout(studio ? new BorderLayout(12, 0) : new GridLayout(0, 1, 0, 2));
            add(message, BorderLayout.CENTER);
            add(numbers, BorderLayout.EAST);
            figures.setPreferredSize(studio ? null : message.getPreferredSize());
            refresh();
        }
        boolean wanted = roomy && !studio;
        if (wanted != isAncestorOf(legend)) {
            if (wanted) add(legend, 0);
            else remove(legend);
            revalidate();
        }
    }

    static String figures(Status status) {
        Rates rates = status.rates();
        // A frame that just misses its refresh idles through most of the next, which would read as room to spare.
        String load = rates.overload() > 0 ? rates.overload() + "% of a refresh" : rates.load() + "%";
        String text = rates.frames() + " frames/s" + GAP + rates.updates() + " updates/s" + GAP + "CPU " + load;
        if (status.edited()) {
            text = "Edited run" + GAP + text;
        }
        if (rates.skipped() > 0) {
            text += GAP + rates.skipped() + " updates/s skipped";
        }
        if (status.speed() != 1) {
            double speed = status.speed();
            text += GAP
                    + String.format(
                            Locale.ROOT, speed > 1 ? "%,.0f\u00d7 speed" : "1/%,.0f speed", Math.max(speed, 1 / speed));
        }
        return text;
    }

    private void show(Optional<Notice> posted) {
        notice = posted;
        posted.ifPresent(fresh -> {
            expiry.setInitialDelay(fresh.warning() ? WARNING_MILLIS : NOTICE_MILLIS);
            expiry.restart();
        });
        refresh();
    }

    private void refresh() {
        Status status = session.status();
        Notice standing = session.role() == Session.Role.GUEST && status.paused()
                ? new Notice("The host has paused the game.", false)
                : standing(status);
        if (!status.settings().equals(shown) && standing.warning()) {
            // An older notice must not hide the warning about what the user has just chosen.
            notice = Optional.empty();
        }
        shown = status.settings();
        // The studio says these itself, and there P may be meant for the editor.
        boolean needless = inStudio && (status.cartridge().isEmpty() || (status.paused() && !standing.warning()));
        Notice said = notice.orElse(needless ? new Notice(" ", false) : standing);
        message.setText(said.text());
        message.setToolTipText(said.text());
        message.setForeground(said.warning() ? Theme.warning() : UIManager.getColor("Label.foreground"));

        legend.show(session.playersHere());
        boolean running = status.cartridge().isPresent();
        Rates rates = status.rates();
        figures.setText(running ? figures(status) : "");
        figures.setForeground(Theme.quiet());
        torn.setText(running ? "Torn refreshes: " + rates.torn() + "/s, " + rates.tornInAll() + " in all" : "");
        torn.setVisible(aboutTears && (!inStudio || rates.tornInAll() > 0));
        torn.setForeground(rates.torn() > 0 ? Theme.warning() : Theme.quiet());
    }
}
