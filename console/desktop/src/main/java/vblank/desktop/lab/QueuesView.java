package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vblank.desktop.ui.SwingUpdate;
import vblank.host.analysis.Watches;
import vblank.host.lab.Throttle;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;

/** A card for each thing that the cartridge lets the lab watch. A queue's depth gets a gauge, and a page its lock. */
final class QueuesView extends View {
    private static final Pattern DEPTH = Pattern.compile("([0-9]{1,9}) of ([0-9]{1,9}) waiting.*");
    private static final Pattern PAGE = Pattern.compile("page [0-9]+: .*, (being written|[0-9]+ reading|unlocked)");
    private static final Pattern LOSSES = Pattern.compile("(.* )?[1-9][0-9]* refused");
    private static final String NOTHING =
            "None so far. An EventQueue or a PageManager in a field of the cartridge appears"
                    + " here after the next frame, and so does anything named with console.watch.";
    private static final int MOST_LINES = 12;
    private static final double LINE = 17;
    private static final double GAP = 6;
    private static final double NARROWEST = 230;

    private record Card(String name, List<String> lines) {
        double height() {
            return LINE * (lines.size() + 1) + 10;
        }
    }

    private final Throttle throttle;
    private final SwingUpdate update = new SwingUpdate(this::update);
    private @Nullable Watches watches;
    private volatile List<Card> cards = List.of();

    QueuesView(Viewpoint viewpoint) {
        throttle = new Throttle(viewpoint);
        setName("lab-watches");
    }

    @Override
    public void attach(Machine machine) {
        watches = new Watches(machine);
        machine.attach(watches);
    }

    @Override
    public void detach(Machine machine) {
        Optional.ofNullable(watches).ifPresent(machine::detach);
    }

    @Override
    public void sample(Machine machine) {
        if (watches != null && throttle.isDue(machine)) {
            List<Card> fresh =
                    watches.statuses().entrySet().stream().map(QueuesView::card).toList();
            if (!fresh.equals(cards)) {
                cards = fresh;
                update.run();
            }
        }
    }

    private static Card card(Map.Entry<String, String> watch) {
        List<String> lines = watch.getValue().lines().toList();
        if (lines.size() > MOST_LINES) {
            lines = new ArrayList<>(lines.subList(0, MOST_LINES));
            lines.add("\u2026");
        }
        return new Card(watch.getKey(), lines);
    }

    private void update() {
        getAccessibleContext().setAccessibleDescription(cards.toString());
        if (getPreferredSize().height != getHeight()) {
            revalidate();
        }
        repaint();
    }

    private int columns() {
        return Math.max(1, (int) (UIScale.unscale((float) getWidth()) / NARROWEST));
    }

    private static double rowHeight(List<Card> all, int first, int columns) {
        return all.stream()
                .skip(first)
                .limit(columns)
                .mapToDouble(Card::height)
                .max()
                .orElse(0);
    }

    @Override
    public Dimension getPreferredSize() {
        List<Card> all = cards;
        double height = all.isEmpty() ? 3 * LINE : 0;
        for (int first = 0; first < all.size(); first += columns()) {
            height += rowHeight(all, first, columns()) + GAP;
        }
        return UIScale.scale(new Dimension(1, (int) height));
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        if (getPreferredSize().height != height) {
            update.run();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        List<Card> all = cards;
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            if (all.isEmpty()) {
                sketch.ink(LabColours.QUIET).paragraph(NOTHING, 0, sketch.width, sketch.height / 2);
            }
            int columns = columns();
            double width = (sketch.width + GAP) / columns - GAP;
            double y = 0;
            for (int first = 0; first < all.size(); first += columns) {
                double height = rowHeight(all, first, columns);
                for (int at = first; at < Math.min(all.size(), first + columns); at++) {
                    sketch.ink(LabColours.PAPER).round((at - first) * (width + GAP), y, width, height);
                    paint(sketch, all.get(at), (at - first) * (width + GAP) + 8, y + 5 + LINE / 2, width - 16);
                }
                y += height + GAP;
            }
        }
    }

    private static void paint(ScaledGraphics sketch, Card card, double x, double top, double width) {
        sketch.ink(LabColours.TEXT).font(ScaledGraphics.NORMAL, true);
        double named = sketch.text(sketch.fit(card.name(), width * 0.6), x, top) + 10;
        sketch.font(ScaledGraphics.NORMAL, false);
        double y = top;
        for (String line : card.lines()) {
            y += LINE;
            Matcher depth = DEPTH.matcher(line);
            Matcher page = PAGE.matcher(line);
            double indent = 0;
            if (depth.matches()) {
                double full = Double.parseDouble(depth.group(1)) / Math.max(1, Double.parseDouble(depth.group(2)));
                sketch.ink(LabColours.SHADE).fill(named, top - 4, x + width - named, 8);
                sketch.ink(full >= 1 ? LabColours.TORN : LabColours.DRAW);
                sketch.fill(named, top - 4, (x + width - named) * Math.min(1, full), 8);
            } else if (page.matches()) {
                String lock = page.group(1);
                sketch.ink(
                        lock.equals("unlocked")
                                ? LabColours.WAIT
                                : lock.endsWith("reading") ? LabColours.BEAM : LabColours.DRAW);
                sketch.fill(x, y - 5, 10, 10);
                indent = 16;
            }
            sketch.ink(LOSSES.matcher(line).matches() ? LabColours.TORN : LabColours.TEXT);
            sketch.text(sketch.fit(line, width - indent), x + indent, y);
        }
    }
}
