package vblank.desktop.compare;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.UIManager;
import vblank.desktop.screen.PictureFeed;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.compare.Comparison;
import vblank.host.compare.Gauge;
import vblank.host.driving.Rates;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;

/** One machine in the window: its picture, its settings and its figures. */
final class LanePanel extends JPanel {
    private static final Map<String, List<String>> CHOICES = Map.of(
            "mode", List.of("single", "copy", "flip", "triple"),
            "vsync", List.of("on", "off"),
            "loop", List.of("uncapped", "nap", "variable", "fixed", "adaptive"),
            "tick-rate", List.of("15", "30", "59", "60", "61", "120"),
            "cpu", List.of("0.5MHz", "1MHz", "1.3MHz", "2MHz", "4MHz", "9MHz", "18MHz", "36MHz", "72MHz", "200MHz"),
            "load", List.of("0", "50000", "100000", "200000", "300000", "600000", "1000000"));

    /** A figure with its name. */
    private record Cell(JLabel name, JLabel value, Function<Gauge.Figures, String> text) {}

    final ScreenView screen;
    private final int number;
    private final JLabel title = new JLabel();
    private final JButton remove;
    private final JPanel details = new JPanel(new BorderLayout(0, 6));
    private final JPanel figures = new JPanel(new GridLayout(0, 2, 4, 2));
    private final Map<String, JComboBox<String>> boxes = new LinkedHashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private final JLabel torn;
    private Optional<Settings> shown = Optional.empty();

    /** Set while the boxes are being made to follow the machine, which is no choice of the user's. */
    private boolean following;

    LanePanel(int place, PictureFeed feed, Consumer<Event.Setting> changes, Runnable removal) {
        super(new BorderLayout());
        number = place + 1;
        screen = new ScreenView(feed);
        screen.fill();
        screen.setName("screen-" + number);
        title.setName("title-" + number);
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
        remove = Widgets.button("Remove", "Take this machine away, and start the others again", removal);
        remove.setName("remove-" + number);
        remove.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        JPanel heading = new JPanel(new BorderLayout());
        heading.add(title, BorderLayout.CENTER);
        heading.add(remove, BorderLayout.EAST);
        PresentingSize.keep(heading, () -> new Dimension(1, UIScale.scale(28)));

        JPanel settings = new JPanel(new GridLayout(0, 2, 4, 4));
        Settings.KEYS.forEach(key -> settings.add(box(key, changes)));
        rate("frames", "Frames/s", "Frames that the CPU finished in the last second", Rates::frames, "");
        rate("updates", "Updates/s", "Steps of the game in the last second", Rates::updates, "");
        torn = rate("torn", "Torn/s", "Refreshes that were no one finished frame", Rates::torn, "");
        rate("dropped", "Dropped/s", "Finished frames of which nothing was shown", Rates::dropped, "");
        rate("total", "Torn in all", "Torn refreshes since the start", Rates::tornInAll, "");
        rate("busy", "CPU busy", "The share of the time in which the CPU was not waiting", Rates::load, "%");
        cell("lag", "Frame lag", "From a frame's start to its first dot on screen", all -> millis(all.toScreen()));
        cell("input", "Input lag", "From a key to the first dot of its frame", all -> millis(all.inputToScreen()));

        JPanel lower = new JPanel(new BorderLayout(0, 8));
        lower.add(settings, BorderLayout.NORTH);
        lower.add(figures, BorderLayout.CENTER);
        JPanel top = new JPanel(new BorderLayout(0, 4));
        top.add(heading, BorderLayout.NORTH);
        top.add(lower, BorderLayout.CENTER);
        details.add(top, BorderLayout.NORTH);
        details.setBorder(BorderFactory.createEmptyBorder(4, 10, 4, 10));
        add(screen, BorderLayout.CENTER);
    }

    /** Puts the details beside the picture or under it, for a window with this many machines. */
    void arrange(int machines) {
        add(details, machines == Comparison.MOST ? BorderLayout.EAST : BorderLayout.SOUTH);
        remove.setEnabled(machines > Comparison.FEWEST);
    }

    int detailsWidth() {
        return details.getPreferredSize().width;
    }

    void show(String label, Gauge.Figures now) {
        title.setText(number + "  " + label + (now.fault().isPresent() ? " (crashed)" : ""));
        title.setToolTipText(label);
        for (Cell cell : cells) {
            cell.name().setForeground(Theme.quiet());
            cell.value().setText(cell.text().apply(now));
        }
        boolean tearing = now.rates().filter(rates -> rates.torn() > 0).isPresent();
        torn.setForeground(tearing ? Theme.warning() : UIManager.getColor("Label.foreground"));
        if (!shown.equals(Optional.of(now.settings()))) {
            shown = Optional.of(now.settings());
            following = true;
            boxes.forEach((key, box) -> select(box, now.settings().get(key)));
            following = false;
        }
    }

    private static void select(JComboBox<String> box, String value) {
        if (((DefaultComboBoxModel<String>) box.getModel()).getIndexOf(value) < 0) {
            box.addItem(value);
        }
        box.setSelectedItem(value);
    }

    private JComboBox<String> box(String key, Consumer<Event.Setting> changes) {
        JComboBox<String> box =
                new JComboBox<>(CHOICES.getOrDefault(key, List.of()).toArray(String[]::new));
        box.setName(key + "-" + number);
        box.getAccessibleContext().setAccessibleName("Machine " + number + ": " + key);
        box.setToolTipText(key.equals("load") ? "Cycles of extra work before every draw" : null);
        box.setMaximumRowCount(box.getItemCount() + 1);
        box.setRequestFocusEnabled(false);
        // Arrows pass over single buffering on their way to another mode, and must not switch it on.
        box.putClientProperty("JComboBox.isTableCellEditor", true);
        box.setRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object value, int index, boolean selected, boolean focused) {
                String text = Comparison.phrase(key, String.valueOf(value));
                String warning = index >= 0 && text.equals("single") ? " (can flash)" : "";
                return super.getListCellRendererComponent(list, text + warning, index, selected, focused);
            }
        });
        box.addActionListener(event -> {
            if (!following) {
                changes.accept(new Event.Setting(key, String.valueOf(box.getSelectedItem())));
            }
        });
        boxes.put(key, box);
        return box;
    }

    private JLabel rate(String id, String name, String tip, Function<Rates, Long> figure, String unit) {
        return cell(
                id,
                name,
                tip,
                all -> all.rates().map(rates -> figure.apply(rates) + unit).orElse("-"));
    }

    private JLabel cell(String id, String name, String tip, Function<Gauge.Figures, String> text) {
        Cell cell = new Cell(new JLabel(name), new JLabel(), text);
        cell.value().setName(id + "-" + number);
        JPanel pair = new JPanel(new BorderLayout());
        pair.setToolTipText(tip);
        pair.add(cell.name(), BorderLayout.WEST);
        pair.add(cell.value(), BorderLayout.CENTER);
        // Sizes of their own line the figures up, and keep the picture still when one gains a digit.
        PresentingSize.keep(cell.name(), () -> new JLabel("Dropped/s  ").getPreferredSize());
        PresentingSize.keep(cell.value(), () -> new JLabel("000.0 ms").getPreferredSize());
        figures.add(pair);
        cells.add(cell);
        return cell.value();
    }

    private static String millis(OptionalDouble time) {
        return time.isEmpty() ? "-" : String.format(Locale.ROOT, "%.1f ms", time.getAsDouble());
    }
}
