package vblank.desktop.lab;

import java.awt.Graphics;
import java.util.List;
import java.util.function.ToIntFunction;
import vblank.host.analysis.FrameLog.Row;
import vblank.host.lab.PictureAnalyser;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** A bar for each of the last 300 refreshes, as tall as its slowest frame, over a row each for three kinds of mishap. */
final class FrameTimesView extends View {
    private static final int REFRESHES = 5 * Beam.REFRESHES_PER_SECOND;
    private static final double LEFT = 66;
    private static final double RIGHT = 40;
    private static final double LEGEND = 18;
    private static final double MARKS = 15;

    private record Mishap(String name, String meaning, LabColours ink, ToIntFunction<Row> count) {}

    private static final List<Mishap> MISHAPS = List.of(
            new Mishap("Torn", "a refresh that shows no one whole frame", LabColours.TORN, row -> row.torn() ? 1 : 0),
            new Mishap("Dropped", "a frame that was drawn but never shown", LabColours.COPY, Row::dropped),
            new Mishap("Repeated", "a refresh with no new frame", LabColours.INPUT, row -> row.repeated() ? 1 : 0));

    private record Reading(long end, List<Row> rows) {}

    private final Viewpoint viewpoint;
    private final PictureAnalyser analyser;
    private volatile Reading reading = new Reading(0, List.of());

    FrameTimesView(Viewpoint viewpoint, PictureAnalyser analyser) {
        this.viewpoint = viewpoint;
        this.analyser = analyser;
        heights(125, 220);
    }

    @Override
    public void sample(Machine machine) {
        long past = viewpoint.past;
        long end = past == Viewpoint.PRESENT ? Beam.refresh(machine.dot()) : past + 1;
        long moved = Math.abs(end - reading.end());
        if (viewpoint.isSlow() || moved >= viewpoint.refreshesIn(0.1)) {
            Reading fresh = new Reading(end, analyser.rows(end - REFRESHES, end));
            if (!fresh.equals(reading)) {
                reading = fresh;
                repaint();
            }
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Reading seen = reading;
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            double floor = Math.floor(sketch.height - MARKS * MISHAPS.size() - 2);
            sketch.font(ScaledGraphics.SMALL, false);
            double x = sketch.key(LabColours.DRAW, "CPU busy", LEFT, LEGEND / 2 - 2);
            x = sketch.key(LabColours.WAIT, "waiting", x, LEGEND / 2 - 2);
            sketch.ink(LabColours.TEXT).dashes(x, x + 18, LEGEND / 2 - 2);
            x = sketch.ink(LabColours.QUIET).text("one refresh", x + 22, LEGEND / 2 - 2);
            if (x + 90 < sketch.width - RIGHT) {
                sketch.right("last 5 seconds", sketch.width - RIGHT, LEGEND / 2 - 2);
            }
            bars(sketch, seen, floor);
            for (int place = 0; place < MISHAPS.size(); place++) {
                marks(sketch, seen, MISHAPS.get(place), floor + 3 + place * MARKS);
            }
        }
    }

    private static void bars(ScaledGraphics sketch, Reading seen, double floor) {
        long longest = seen.rows().stream().mapToLong(Row::totalDots).max().orElse(0);
        // A whole number of refreshes, with a little to spare, so that the scale seldom changes.
        long refreshes = Math.max(2, (long) Math.ceil((double) longest / Beam.DOTS_PER_REFRESH - 0.1));
        double scale = (floor - LEGEND) / ((refreshes + 0.1 * refreshes) * Beam.DOTS_PER_REFRESH);
        double width = (sketch.width - LEFT - RIGHT) / REFRESHES;
        sketch.ink(LabColours.PAPER).fill(LEFT, LEGEND, width * REFRESHES, floor - LEGEND);
        for (Row row : seen.rows()) {
            double x = x(seen, row, width);
            double busy = row.totalDots() == 0 ? 0 : Math.max(1, row.busyDots() * scale);
            sketch.ink(LabColours.WAIT).fill(x, floor - row.totalDots() * scale, width, row.totalDots() * scale);
            sketch.ink(LabColours.DRAW).fill(x, floor - busy, width, busy);
        }
        double budget = floor - Beam.DOTS_PER_REFRESH * scale;
        double top = floor - refreshes * Beam.DOTS_PER_REFRESH * scale;
        sketch.ink(LabColours.TEXT).dashes(LEFT, sketch.width - RIGHT, budget);
        sketch.ink(LabColours.QUIET).right("16.7 ms", LEFT - 7, Math.min(budget, floor - 5));
        double millis = Beam.millis(refreshes * Beam.DOTS_PER_REFRESH);
        sketch.right(
                millis < 1000
                        ? ScaledGraphics.format("%.1f ms", millis)
                        : ScaledGraphics.format("%.1f s", millis / 1000),
                LEFT - 7,
                top);
    }

    private static void marks(ScaledGraphics sketch, Reading seen, Mishap mishap, double top) {
        double width = (sketch.width - LEFT - RIGHT) / REFRESHES;
        double middle = top + (MARKS - 2) / 2;
        sketch.ink(LabColours.PAPER).fill(LEFT, top, width * REFRESHES, MARKS - 2);
        int count = seen.rows().stream().mapToInt(mishap.count()).sum();
        if (count == 0) {
            sketch.ink(LabColours.QUIET)
                    .centred(LEFT, width * REFRESHES, middle, "none (" + mishap.meaning() + ")", "none");
        }
        sketch.ink(mishap.ink());
        for (Row row : seen.rows()) {
            if (mishap.count().applyAsInt(row) > 0) {
                sketch.fill(x(seen, row, width), top + 2, Math.max(1, width), MARKS - 6);
            }
        }
        sketch.ink(LabColours.TEXT).right(mishap.name(), LEFT - 7, middle);
        String total = count < 10_000 ? ScaledGraphics.format("%,d", count) : count / 1000 + "k";
        sketch.ink(LabColours.QUIET).right(total, sketch.width - 2, middle);
    }

    private static double x(Reading seen, Row row, double width) {
        return LEFT + width * (row.refresh() - seen.end() + REFRESHES);
    }
}
