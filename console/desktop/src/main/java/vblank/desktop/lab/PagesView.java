package vblank.desktop.lab;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vblank.api.Screen;
import vblank.host.lab.PageWatcher;
import vblank.host.lab.PageWatcher.Card;
import vblank.host.lab.PageWatcher.Reading;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;

/** The pages side by side, in the order in which a frame passes through them. Roles stay put, and pages slide. */
final class PagesView extends View {
    private static final double GAP = 40;
    private static final double ABOVE = 20;
    private static final double BELOW = 19;
    private static final double SLIDE_NANOS = 400e6;

    private final PageWatcher watcher;
    private volatile @Nullable Reading reading;

    // The Swing thread's own. Images are twice the size, which stays sharp when smoothed to any other.
    private final BufferedImage[] images = new BufferedImage[Mode.TRIPLE.pages()];
    private final double[] places = new double[images.length];
    private long paintedAt;
    private boolean sliding;
    private @Nullable Mode paintedMode;

    PagesView(Viewpoint viewpoint) {
        watcher = new PageWatcher(viewpoint);
        Arrays.setAll(
                images, page -> new BufferedImage(2 * Screen.WIDTH, 2 * Screen.HEIGHT, BufferedImage.TYPE_INT_RGB));
        heights(160, 360);
    }

    @Override
    public void attach(Machine machine) {
        watcher.attach(machine);
    }

    @Override
    public void detach(Machine machine) {
        machine.detach(watcher);
    }

    @Override
    public void sample(Machine machine) {
        reading = watcher.read(machine);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Reading seen = reading;
        if (seen == null) {
            return;
        }
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            int count = seen.cards().size();
            double room = (sketch.width - 6 - GAP * (Math.max(2, count) - 1)) / Math.max(2, count);
            double w = Math.floor(Math.min(room, (sketch.height - ABOVE - BELOW) * Screen.WIDTH / Screen.HEIGHT));
            double h = w * Screen.HEIGHT / Screen.WIDTH;
            int slots = Math.max(2, count);
            sketch.graphics.translate(
                    Math.floor((sketch.width - slots * w - (slots - 1) * GAP) / 2),
                    Math.floor(ABOVE + (sketch.height - ABOVE - BELOW - h) / 2));
            slide(seen);
            for (int slot = 0; slot < count; slot++) {
                role(sketch, seen.cards().get(slot), slot * (w + GAP), w, h);
            }
            for (Card card : seen.cards()) {
                page(sketch, seen, card, places[card.page()] * (w + GAP), w);
            }
            if (!seen.own()) {
                between(sketch, seen, w, h);
            }
            if (seen.slow() && !sliding && Beam.line(seen.dot()) < Beam.BLANK_LINE) {
                int address =
                        Beam.line(seen.dot()) * Screen.WIDTH + Math.min(Beam.column(seen.dot()), Screen.WIDTH - 1);
                mark(sketch, "beam", Tints.BEAM, address, places[seen.shown()] * (w + GAP), w, false);
            }
            if (seen.past()) {
                String note = "now, not then";
                sketch.font(ScaledGraphics.SMALL, true);
                sketch.tag(note, Color.WHITE, (count - 1) * (w + GAP) + (w - sketch.tagWidth(note)) / 2, h / 2);
            }
        }
    }

    /** Moves each page towards the place of its role. */
    private void slide(Reading seen) {
        long now = System.nanoTime();
        double stride = sliding ? (now - paintedAt) / SLIDE_NANOS : 0;
        boolean animate = seen.slow() && seen.mode() == paintedMode;
        sliding = false;
        for (int slot = 0; slot < seen.cards().size(); slot++) {
            int page = seen.cards().get(slot).page();
            double way = slot - places[page];
            boolean arrives = !animate || Math.abs(way) <= stride;
            places[page] = arrives ? slot : places[page] + Math.signum(way) * stride;
            sliding |= !arrives;
        }
        paintedAt = now;
        paintedMode = seen.slow() ? seen.mode() : null;
        if (sliding) {
            repaint();
        }
    }

    private static void role(ScaledGraphics sketch, Card card, double x, double w, double h) {
        LabColours ink = switch (card.use()) {
            case DRAWN -> LabColours.DRAW;
            case COPIED -> LabColours.COPY;
            case WAITING -> LabColours.WAIT;
            case SHOWN -> LabColours.BEAM;
            case BOTH -> LabColours.TORN;
        };
        sketch.ink(ink).round(x - 3, -3, w + 6, h + 6);
        sketch.ink(LabColours.PAPER).fill(x, 0, w, h);
        sketch.ink(LabColours.TEXT).font(ScaledGraphics.NORMAL, true).centred(x - GAP / 2, w + GAP, -12, card.role());
    }

    private void page(ScaledGraphics sketch, Reading seen, Card card, double x, double w) {
        BufferedImage image = images[card.page()];
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < pixels.length; at++) {
            int address = at / (4 * Screen.WIDTH) * Screen.WIDTH + at % (2 * Screen.WIDTH) / 2;
            pixels[at] = seen.palette()[card.bytes()[address] & 0xFF];
        }
        double scale = w / image.getWidth();
        sketch.graphics.drawImage(image, new AffineTransform(scale, 0, 0, scale, x, 0), null);
        char letter = (char) ('A' + card.page());
        boolean named = seen.slow() && seen.mode() != Mode.SINGLE && !seen.own();
        sketch.ink(LabColours.QUIET).font(ScaledGraphics.NORMAL, false);
        sketch.centred(
                x - GAP / 2 + 2,
                w + GAP - 4,
                scale * image.getHeight() + 12,
                named ? "page " + letter + ": " + card.state() : card.state(),
                named ? letter + ": " + card.state() : card.state(),
                card.state());
    }

    /** Shows how a frame gets from one page to the next. */
    private static void between(ScaledGraphics sketch, Reading seen, double w, double h) {
        if (seen.mode() == Mode.SINGLE) {
            String text =
                    "There is only one page. The beam shows whatever is in it, whether the CPU has finished or not.";
            sketch.ink(LabColours.QUIET)
                    .font(ScaledGraphics.NORMAL, false)
                    .paragraph(text, w + GAP / 2, w + GAP / 2, h / 2);
        } else if (seen.copied() != PageWatcher.NOT_COPYING) {
            double y = h * (seen.copied() + Screen.WIDTH / 2.0) / Beam.PIXELS;
            mark(sketch, "", Tints.UNFINISHED, seen.copied(), 0, w, true);
            mark(sketch, "copy", Tints.UNFINISHED, seen.copied(), w + GAP, w, true);
            sketch.ink(LabColours.COPY).arrow(w + 5, w + GAP - 5, y);
        } else {
            for (int slot = 1; slot < seen.cards().size(); slot++) {
                double x = slot * (w + GAP) - GAP;
                sketch.ink(LabColours.QUIET).font(ScaledGraphics.SMALL, false);
                sketch.centred(x, GAP, h / 2 - 16, seen.mode() == Mode.COPY ? "copy" : "flip");
                sketch.arrow(x + 8, x + GAP - 8, h / 2);
                if (seen.mode() != Mode.COPY) {
                    sketch.arrow(x + GAP - 8, x + 8, h / 2 + 12);
                }
            }
        }
    }

    /** A line across a page at an address, with a name at one end. */
    private static void mark(
            ScaledGraphics sketch, String name, Color colour, int address, double x, double w, boolean left) {
        double dot = w / Screen.WIDTH;
        double y = dot * (Math.floorDiv(address, Screen.WIDTH) + 0.5);
        sketch.colour(colour).fill(x, y - 1, w, 2);
        sketch.colour(Color.WHITE).round(x + dot * (address % Screen.WIDTH) - 3, y - 3, 6, 6);
        if (!name.isEmpty()) {
            sketch.font(ScaledGraphics.SMALL, true);
            sketch.tag(name, colour, left ? x + 3 : x + w - 3 - sketch.tagWidth(name), y < 24 ? y + 13 : y - 13);
        }
    }
}
