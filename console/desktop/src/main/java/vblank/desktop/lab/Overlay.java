package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import vblank.api.Screen;
import vblank.desktop.screen.Picture;
import vblank.desktop.screen.Placement;
import vblank.desktop.screen.ScreenView;
import vblank.host.analysis.Band;
import vblank.host.analysis.Scan;
import vblank.host.lab.ShownPicture;
import vblank.host.lab.Viewpoint;
import vblank.machine.model.Beam;

/** Paints the picture with the beam, the tints and their labels on it. */
final class Overlay implements ScreenView.Painter {
    private static final double TAG_HEIGHT = 22;
    private static final int MOST_EDGES = 24;

    private final ScreenView screen;
    private final Viewpoint viewpoint;
    private final Supplier<ShownPicture> sights;
    private final Picture tinted = new Picture();

    Overlay(ScreenView screen, Viewpoint viewpoint, Supplier<ShownPicture> sights) {
        this.screen = screen;
        this.viewpoint = viewpoint;
        this.sights = sights;
    }

    @Override
    public void paint(Graphics2D graphics, Placement placement, Picture newest) {
        ShownPicture sight = sights.get();
        if (sight.colours().length == 0) {
            placement.paint(graphics, newest.image());
            return;
        }
        Tints.apply(sight, tinted.colours());
        placement.paint(graphics, tinted.image());
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, screen)) {
            double unit = placement.density() * UIScale.getUserScaleFactor();
            double dot = placement.scale() / unit;
            sketch.graphics.translate(placement.x() / unit, placement.y() / unit);
            sketch.graphics.clipRect(0, 0, (int) (dot * Screen.WIDTH), (int) (dot * Screen.HEIGHT));
            sketch.font(ScaledGraphics.NORMAL, true);
            sight.scan().ifPresent(scan -> label(sketch, scan, dot));
            if (sight.kind() == ShownPicture.Kind.BEAM) {
                beam(sketch, sight.dot(), dot);
            }
        }
    }

    private void label(ScaledGraphics sketch, Scan scan, double dot) {
        if (!scan.isMixed()) {
            return;
        }
        List<Band> bands = scan.bands();
        if (bands.size() <= MOST_EDGES) {
            bands.stream().skip(1).forEach(band -> edge(sketch, band.start(), dot));
        }
        List<Long> looks = Tints.looks(scan);
        List<Double> taken = new ArrayList<>();
        if (!scan.unfinished().isEmpty()) {
            double top = dot * Math.floorDiv(scan.unfinished().nextSetBit(0), Screen.WIDTH);
            double middle = top > TAG_HEIGHT ? top - TAG_HEIGHT / 2 : top + TAG_HEIGHT / 2 + 2;
            String text = fitting(sketch, dot * Screen.WIDTH / 2, "striped: not drawn yet", "not drawn");
            sketch.tag(text, Tints.UNFINISHED.brighter(), 6, middle);
        }
        for (Band band : bands) {
            double top = dot * band.start() / Screen.WIDTH;
            double bottom = dot * band.end() / Screen.WIDTH;
            double middle = Math.max(TAG_HEIGHT / 2, (top + bottom) / 2);
            boolean room = bottom - top >= (band.start() == 0 ? 2 * dot : TAG_HEIGHT / 2);
            if (room
                    && (looks.size() > 1 || scan.isBeingDrawn(band))
                    && taken.stream().allMatch(other -> Math.abs(other - middle) >= TAG_HEIGHT)) {
                String name = name(sketch, dot * Screen.WIDTH / 2, scan, band, looks);
                Color colour = Tints.of(band, looks).brighter();
                sketch.tag(name, colour, dot * Screen.WIDTH - sketch.tagWidth(name) - 6, middle);
                taken.add(middle);
            }
        }
    }

    /** Numbers would be a blur at speed, so they appear only when there is time to read them. */
    private String name(ScaledGraphics sketch, double room, Scan scan, Band band, List<Long> looks) {
        int rank = looks.indexOf(band.look());
        String age = rank == 0 ? "older" : rank == looks.size() - 1 ? "newer" : "next";
        String numbers = band.lastFrame() > band.firstFrame()
                ? ScaledGraphics.format("frames %,d\u2013%,d", band.firstFrame(), band.lastFrame())
                : ScaledGraphics.format("frame %,d", band.firstFrame());
        if (scan.isBeingDrawn(band)) {
            return fitting(sketch, room, (viewpoint.isSlow() ? numbers : "frame") + " still being drawn", "unfinished");
        }
        return fitting(sketch, room, viewpoint.isSlow() ? age + ": " + numbers : age + " frame", age);
    }

    private static String fitting(ScaledGraphics sketch, double room, String full, String brief) {
        return sketch.tagWidth(full) + 8 <= room ? full : brief;
    }

    /** The stepped line just before an address. */
    private static void edge(ScaledGraphics sketch, int address, double dot) {
        double x = dot * (address % Screen.WIDTH);
        double y = dot * Math.floorDiv(address, Screen.WIDTH);
        sketch.colour(Color.WHITE);
        sketch.fill(x, y - 0.5, dot * Screen.WIDTH - x, 1);
        if (x > 0) {
            sketch.fill(0, y + dot - 0.5, x, 1);
            sketch.fill(x - 0.5, y, 1, dot);
        }
    }

    private static void beam(ScaledGraphics sketch, long time, double dot) {
        int line = Beam.line(time);
        double width = dot * Screen.WIDTH;
        double height = dot * Screen.HEIGHT;
        if (line >= Beam.BLANK_LINE) {
            String text = fitting(sketch, width, "vertical blank: the beam goes back up", "vertical blank");
            sketch.tag(text, Tints.BEAM, (width - sketch.tagWidth(text)) / 2, height - TAG_HEIGHT);
            double gone = (line - Beam.BLANK_LINE + 1.0) / (Beam.LINES - Beam.BLANK_LINE);
            sketch.colour(Tints.BEAM).fill(0, height - 4, width * gone, 4);
            return;
        }
        double x = dot * Math.min(Beam.column(time) + 0.5, Screen.WIDTH);
        double y = dot * (line + 0.5);
        sketch.colour(new Color(Tints.BEAM.getRGB() & 0x50FFFFFF, true)).fill(0, y - dot / 2, x, dot);
        sketch.colour(Tints.BEAM).fill(0, y + dot / 2, x, 1);
        if (Beam.column(time) < Screen.WIDTH) {
            sketch.colour(new Color(Tints.BEAM.getRGB() & 0x70FFFFFF, true));
            double halo = dot + 6;
            sketch.graphics.fill(new Ellipse2D.Double(x - halo, y - halo, 2 * halo, 2 * halo));
            sketch.colour(Color.WHITE).fill(x - dot / 2, y - dot / 2, dot, dot);
        }
        if (y + 2 * TAG_HEIGHT < height) {
            String text = fitting(sketch, width, "line " + line + " \u00b7 below it, the last refresh", "line " + line);
            sketch.tag(text, Tints.BEAM, 6, y + dot + TAG_HEIGHT);
        }
    }
}
