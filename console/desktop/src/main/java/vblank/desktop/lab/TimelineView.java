package vblank.desktop.lab;

import java.awt.Color;
import java.awt.Graphics;
import java.util.List;
import vblank.host.analysis.ActivityLog.Span;
import vblank.host.lab.LaneWatcher;
import vblank.host.lab.LaneWatcher.Reading;
import vblank.host.lab.PictureAnalyser;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;

/**
 * A lane for the beam and one for each thing that the CPU does, over a few refreshes. At speed it is a still, taken once
 * a second at the start of a refresh, as an oscilloscope would.
 */
final class TimelineView extends View {
    private static final double LEFT = 54;
    private static final double RIGHT = 40;
    private static final double AXIS = 16;

    private record Lane(String name, Activity activity, LabColours ink) {}

    /** Takes the first lane when a cartridge has its own loop. */
    private static final Lane OWN_LOOP = new Lane("Loop", Activity.LOOP, LabColours.INPUT);

    private static final List<Lane> LANES = List.of(
            new Lane("Input", Activity.INPUT, LabColours.INPUT),
            new Lane("Update", Activity.UPDATE, LabColours.UPDATE),
            new Lane("Draw", Activity.DRAW, LabColours.DRAW),
            new Lane("Copy", Activity.COPY, LabColours.COPY),
            new Lane("Wait", Activity.WAIT, LabColours.WAIT));

    private final LaneWatcher watcher;

    TimelineView(Viewpoint viewpoint, PictureAnalyser analyser) {
        watcher = new LaneWatcher(viewpoint, analyser);
        heights(122, 190);
    }

    @Override
    public void attach(Machine machine) {
        watcher.attach(machine);
    }

    @Override
    public void detach(Machine machine) {
        watcher.detach(machine);
    }

    @Override
    public void sample(Machine machine) {
        if (watcher.read(machine)) {
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Reading seen = watcher.reading();
        if (seen == null) {
            return;
        }
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            double lane = Math.floor((sketch.height - AXIS) / (LANES.size() + 1));
            double bottom = lane * (LANES.size() + 1);
            sketch.ink(LabColours.PAPER).fill(LEFT, 0, sketch.width - LEFT - RIGHT, bottom);
            for (long refresh = seen.first(); refresh < seen.end(); refresh++) {
                refresh(sketch, seen, refresh, lane, bottom);
            }
            sketch.ink(LabColours.TEXT).font(ScaledGraphics.NORMAL, true).right("Beam", LEFT - 7, lane / 2);
            for (int place = 0; place < LANES.size(); place++) {
                lane(
                        sketch,
                        seen,
                        place == 0 && seen.spans().stream().anyMatch(span -> span.activity() == Activity.LOOP)
                                ? OWN_LOOP
                                : LANES.get(place),
                        lane * (place + 1),
                        lane);
            }
            if (seen.spans().isEmpty()) {
                sketch.ink(LabColours.QUIET)
                        .centred(LEFT, sketch.width - LEFT - RIGHT, lane * 3.5, "Not measured: step or play on.");
            }
            legend(sketch, seen, bottom + AXIS / 2 + 2);
            if (seen.now() % Beam.DOTS_PER_REFRESH != 0) {
                sketch.ink(LabColours.TEXT).fill(x(sketch, seen, seen.now()) - 1, 0, 2, bottom);
            }
        }
    }

    private static void refresh(ScaledGraphics sketch, Reading seen, long refresh, double lane, double bottom) {
        long start = refresh * Beam.DOTS_PER_REFRESH;
        double x = x(sketch, seen, start);
        double blank = x(sketch, seen, start + Beam.BLANK_DOT);
        double end = x(sketch, seen, start + Beam.DOTS_PER_REFRESH);
        boolean torn = seen.rows().stream().anyMatch(row -> row.refresh() == refresh && row.torn());
        sketch.ink(LabColours.SHADE).fill(blank, 0, end - blank, bottom);
        sketch.ink(torn ? LabColours.TORN : LabColours.BEAM).fill(x, 1, blank - x, lane - 2);
        sketch.font(ScaledGraphics.SMALL, torn).colour(torn ? LabColours.PAPER.colour() : Color.BLACK);
        String name = seen.slow() ? ScaledGraphics.format("refresh %,d", refresh) : "scanning";
        sketch.centred(
                x,
                blank - x,
                lane / 2,
                torn ? name + ": torn" : name,
                torn ? "torn" : seen.slow() ? ScaledGraphics.format("%,d", refresh) : "scan");
    }

    private static void legend(ScaledGraphics sketch, Reading seen, double middle) {
        sketch.font(ScaledGraphics.SMALL, false);
        sketch.ink(LabColours.QUIET).outline(LEFT, middle - 5, 10, 10, 1);
        double x = sketch.key(LabColours.SHADE, "vertical blank: the beam reads nothing", LEFT, middle);
        String span = ScaledGraphics.format(
                "%.0f ms in all", Beam.millis((seen.end() - seen.first()) * Beam.DOTS_PER_REFRESH));
        if (x + sketch.measure(span) < sketch.width - RIGHT) {
            sketch.right(span, sketch.width - RIGHT, middle);
        }
    }

    private static void lane(ScaledGraphics sketch, Reading seen, Lane lane, double top, double height) {
        sketch.ink(LabColours.RULE).fill(LEFT, top, sketch.width - LEFT - RIGHT, 1);
        sketch.ink(LabColours.TEXT).font(ScaledGraphics.NORMAL, false).right(lane.name(), LEFT - 7, top + height / 2);
        sketch.font(ScaledGraphics.SMALL, false);
        long dots = 0;
        double painted = -1;
        for (Span span : seen.spans()) {
            if (span.activity() != lane.activity()) {
                continue;
            }
            dots += span.to() - span.from();
            double x = x(sketch, seen, span.from());
            double width = Math.max(1.5, x(sketch, seen, span.to()) - x);
            // There can be thousands to a lane, and only so many pixels.
            if (x + width >= painted + 1) {
                painted = x + width;
                sketch.ink(lane.ink()).fill(x, top + 3, width, height - 5);
                if (seen.slow() && width > 30 && lane.activity() != Activity.WAIT) {
                    String number = ScaledGraphics.format("%,d", span.frame());
                    sketch.ink(LabColours.PAPER)
                            .centred(x + 2, width - 4, top + height / 2 + 0.5, "frame " + number, number);
                }
            }
        }
        long all = seen.spans().isEmpty() ? 0 : seen.now() - seen.spans().get(0).from();
        double percent = 100.0 * dots / Math.max(1, all);
        String share = dots > 0 && percent < 1 ? "<1%" : ScaledGraphics.format("%.0f%%", percent);
        sketch.ink(LabColours.QUIET).right(share, sketch.width - 2, top + height / 2);
    }

    private static double x(ScaledGraphics sketch, Reading seen, long dot) {
        double refreshes = (double) (dot - seen.first() * Beam.DOTS_PER_REFRESH) / Beam.DOTS_PER_REFRESH;
        return LEFT + (sketch.width - LEFT - RIGHT) * refreshes / (seen.end() - seen.first());
    }
}
