package vblank.desktop.compare;

import static vblank.desktop.ui.Widgets.command;
import static vblank.desktop.ui.Widgets.item;
import static vblank.desktop.ui.Widgets.key;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import vblank.api.Screen;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.keys.PadInput;
import vblank.desktop.screen.PictureFeed;
import vblank.desktop.ui.FullScreenSwitch;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.compare.Comparison;
import vblank.host.compare.Gauge;
import vblank.host.compare.LineupPlayer;
import vblank.host.speaker.Speaker;
import vblank.machine.model.Fault;
import vblank.machine.model.Mode;

/** The machines of a comparison side by side, on one pad. It belongs to the Swing thread. */
public final class CompareWindow {
    /** How many ticks a refresh lasts, at each speed. */
    private static final List<Integer> SLOWDOWNS = List.of(1, 4, 15, 60);

    private static final int LARGEST_FIRST_SCALE = 4;

    /**
     * The window's surroundings.
     *
     * @param out where the first machine prints
     * @param log gets each fault in full
     */
    public record Host(Preferences preferences, List<? extends Image> icons, PrintStream out, Consumer<String> log) {}

    private final JFrame frame = new JFrame();
    private final FullScreenSwitch fullScreen = new FullScreenSwitch(frame);
    private final JPanel row = new JPanel();
    private final JLabel message = new JLabel(" ");
    private final JToggleButton pause = new JToggleButton("Pause");
    private final JButton add = new JButton("Add a machine");
    private final List<LanePanel> lanes = new ArrayList<>();
    private final Runnable whenClosed;
    private final Consumer<String> log;
    private final Speaker speaker;
    private final LineupPlayer machines;
    private final PadInput pad;
    private List<Optional<Fault>> faults = List.of();

    private CompareWindow(Comparison comparison, Host host, Runnable whenClosed) {
        this.whenClosed = whenClosed;
        log = host.log();
        speaker = Speaker.open(log);
        speaker.muted(host.preferences().flag("sound.muted", false));
        speaker.volume(host.preferences().number("sound.volume", 75, 0, 100) / 100.0);
        List<PictureFeed> feeds =
                Stream.generate(PictureFeed::new).limit(Comparison.MOST).toList();
        machines = new LineupPlayer(
                comparison,
                new LineupPlayer.Host(
                        feeds, List.of(speaker), host.out(), state -> SwingUtilities.invokeLater(() -> show(state))));
        pad = new PadInput(new KeyMap(host.preferences()), machines::send);
        pad.players(comparison.rom().manifest().players());
        feeds.forEach(this::addLane);

        message.setName("compare-message");
        message.putClientProperty("html.disable", true);
        message.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
        JMenu menu = Widgets.menu("Compare");
        frame.add(controls(menu), BorderLayout.NORTH);
        frame.add(row, BorderLayout.CENTER);
        frame.add(message, BorderLayout.SOUTH);
        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(menu);
        frame.setTitle(comparison.rom().manifest().title() + " - Vblank compare");
        frame.setIconImages(host.icons());
        listen();
        arrange(comparison.machines().size());
        size();
        frame.setVisible(true);
        machines.start();
    }

    /** Opens the window. The action runs on the Swing thread, once it has been closed and its machines are off. */
    public static CompareWindow open(Comparison comparison, Host host, Runnable whenClosed) {
        return new CompareWindow(comparison, host, whenClosed);
    }

    public void toFront() {
        frame.toFront();
    }

    private void addLane(PictureFeed feed) {
        int place = lanes.size();
        LanePanel lane =
                new LanePanel(place, feed, change -> machines.set(place, change), () -> machines.remove(place));
        // One picture holds the keys for all, so that a click on another releases nothing.
        lane.screen.setFocusable(place == 0);
        pad.listenTo(lane.screen);
        lane.screen.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                focus();
            }
        });
        lanes.add(lane);
    }

    /** Makes the toolbar, and fills the menu with the keyboard's way to the same. */
    private JToolBar controls(JMenu menu) {
        JToolBar bar = new JToolBar();
        bar.setFloatable(false);
        bar.setBorder(BorderFactory.createEmptyBorder(3, 6, 3, 6));
        bar.add(Widgets.wire(pause, "Pause (P)", machines::togglePause));
        item(menu, "Pause or go on", key(KeyEvent.VK_P), machines::togglePause);
        bar.add(Widgets.button("Step", "Pause, and run one refresh (N)", machines::step));
        item(menu, "Step one refresh", key(KeyEvent.VK_N), machines::step);
        bar.add(Widgets.button("Reset", "Start every machine again (Ctrl+R)", machines::reset));
        item(menu, "Reset", command(KeyEvent.VK_R), machines::reset);
        bar.addSeparator();
        menu.addSeparator();
        ButtonGroup speeds = new ButtonGroup();
        for (int slowdown : SLOWDOWNS) {
            String name = slowdown == 1 ? "Full speed" : "1/" + slowdown + " speed";
            int number = speeds.getButtonCount() + 1;
            JToggleButton speed = new JToggleButton(name, slowdown == 1);
            speeds.add(speed);
            bar.add(Widgets.wire(speed, name + " (Ctrl+" + number + ")", () -> machines.speed(1.0 / slowdown)));
            item(menu, name, command(KeyEvent.VK_0 + number), () -> speed.doClick(0));
        }
        bar.addSeparator();
        menu.addSeparator();
        add.setName("add-machine");
        bar.add(Widgets.wire(add, "Add a machine, and start them all again (Ctrl+N)", machines::add));
        JMenuItem addItem = item(menu, add.getText(), command(KeyEvent.VK_N), machines::add);
        add.addChangeListener(event -> addItem.setEnabled(add.isEnabled()));
        item(
                menu,
                new JCheckBoxMenuItem("Mute", speaker.muted()),
                key(KeyEvent.VK_M),
                () -> speaker.muted(!speaker.muted()));
        menu.addSeparator();
        item(menu, "Full screen", key(KeyEvent.VK_F11), () -> fullScreen.set(!fullScreen.isOn()));
        PresentingSize.addTo(menu, () -> {
            if (!fullScreen.isOn() && !fullScreen.isMaximised()) {
                size();
            }
        });
        menu.addSeparator();
        item(menu, "Close", KeyStroke.getKeyStroke(KeyEvent.VK_Q, InputEvent.CTRL_DOWN_MASK), this::close);
        Stream.of(bar.getComponents()).forEach(control -> control.setFocusable(false));
        return bar;
    }

    private void listen() {
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        Widgets.onEscape(frame, () -> {
            if (fullScreen.isOn() && lanes.get(0).screen.hasFocus()) {
                fullScreen.set(false);
            }
            focus();
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                focus();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
    }

    /** Wide enough for three pictures at the largest multiple that fits, which also leaves room for four. */
    private void size() {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int scale = Math.max(2, Math.min(LARGEST_FIRST_SCALE, (room.width - 40) / (3 * Screen.WIDTH)));
        int beside = lanes.get(0).detailsWidth();
        int width = Math.max(3 * scale * Screen.WIDTH + 40, 2 * (scale * Screen.WIDTH + beside) + 20);
        int height = UIScale.scale(2 * scale * Screen.HEIGHT + 170);
        frame.setMinimumSize(new Dimension(Math.min(room.width, 900), Math.min(room.height, 560)));
        frame.setSize(Math.min(room.width, width), Math.min(room.height, height));
        frame.setLocationRelativeTo(null);
    }

    /** Up to three stand in a row, and four in a square. */
    private void arrange(int count) {
        row.removeAll();
        row.setLayout(new GridLayout(count == Comparison.MOST ? 2 : 1, 0, 4, 4));
        for (LanePanel lane : lanes.subList(0, count)) {
            lane.arrange(count);
            SwingUtilities.updateComponentTreeUI(lane);
            row.add(lane);
        }
        add.setEnabled(count < Comparison.MOST);
        row.revalidate();
        row.repaint();
        focus();
    }

    private void focus() {
        lanes.get(0).screen.requestFocusInWindow();
    }

    private void show(LineupPlayer.State state) {
        List<Gauge.Figures> all = state.machines();
        if (row.getComponentCount() != all.size()) {
            arrange(all.size());
        }
        List<String> labels =
                Comparison.labels(all.stream().map(Gauge.Figures::settings).toList());
        for (int i = 0; i < all.size(); i++) {
            lanes.get(i).show(labels.get(i), all.get(i));
            Optional<Fault> fault = all.get(i).fault();
            if (fault.isPresent() && (i >= faults.size() || faults.get(i).isEmpty())) {
                log.accept("Machine " + (i + 1) + " (" + labels.get(i) + "): "
                        + fault.get().describe());
            }
        }
        faults = all.stream().map(Gauge.Figures::fault).toList();
        pause.setSelected(state.paused());
        pad.typing(state.typing() && !state.paused());
        Optional<String> warning = warning(state);
        message.setText(warning.orElse(
                state.paused()
                        ? "Paused. P goes on, and N runs one refresh."
                        : "Every machine gets the same keys. Tab reaches the settings, and Esc comes back."));
        message.setToolTipText(message.getText());
        message.setForeground(warning.isPresent() ? Theme.warning() : UIManager.getColor("Label.foreground"));
    }

    /** The most pressing thing to say, if there is one. */
    private static Optional<String> warning(LineupPlayer.State state) {
        List<String> warnings = new ArrayList<>(state.trouble().stream().toList());
        List<Gauge.Figures> all = state.machines();
        for (int i = 0; i < all.size(); i++) {
            String machine = "Machine " + (i + 1);
            all.get(i)
                    .fault()
                    .ifPresent(fault -> warnings.add(machine + " has crashed. "
                            + fault.describe().lines().findFirst().orElse("") + ". Ctrl+R starts again."));
            all.get(i).busyAt().ifPresent(at -> warnings.add(machine + " is still at " + at + ": an endless loop?"));
        }
        if (!state.paused() && all.stream().anyMatch(one -> one.settings().mode() == Mode.SINGLE)) {
            warnings.add("Single buffering can flash and flicker. P pauses, and N then runs one refresh at a time.");
        }
        return warnings.stream().findFirst();
    }

    private void close() {
        frame.dispose();
        new Thread(
                        () -> {
                            machines.close();
                            speaker.close();
                            SwingUtilities.invokeLater(whenClosed);
                        },
                        "vblank-compare-close")
                .start();
    }
}
