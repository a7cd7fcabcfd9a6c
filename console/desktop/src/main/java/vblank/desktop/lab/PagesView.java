package vblank.desktop.lab;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoPage;

/** The pages side by side, in the order in which a frame passes through them. Roles stay put, and pages slide. */
final class PagesView extends View implements Probe {
    private static final double GAP = 40;
    private static final double ABOVE = 20;
    private static final double BELOW = 19;
    private static final double SLIDE_NANOS = 400e6;
    private static final int NOT_COPYING = -1;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Card(int page, byte[] bytes, String role, String state, LabColours ink) {}

    /** @param copied the address that a copy has reached */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Reading(
            Mode mode,
            boolean own,
            int shown,
            List<Card> cards,
            int[] palette,
            long dot,
            int copied,
            boolean slow,
            boolean past) {}

    private final Viewpoint viewpoint;
    private volatile @Nullable Reading reading;

    /** Written by the CPU thread, and read by the player's while that stands still. */
    private long copyBegan = NOT_COPYING;

    /** Likewise. At speed a page caught at some stage of its drawing would flash, so it is shown as last finished. */
    private final byte[] finishedPage = new byte[Beam.PIXELS];

    private long finishedIn = -1;
    private long refreshesPerFrame;

    // The Swing thread's own. Images are twice the size, which stays sharp when smoothed to any other.
    private final BufferedImage[] images = new BufferedImage[Mode.TRIPLE.pages()];
    private final double[] places = new double[images.length];
    private long paintedAt;
    private boolean sliding;
    private @Nullable Mode paintedMode;

    PagesView(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
        Arrays.setAll(
                images, page -> new BufferedImage(2 * Screen.WIDTH, 2 * Screen.HEIGHT, BufferedImage.TYPE_INT_RGB));
        heights(160, 360);
    }

    @Override
    public void attach(Machine machine) {
        copyBegan = NOT_COPYING;
        finishedIn = -1;
        machine.attach(this);
    }

    @Override
    public void detach(Machine machine) {
        machine.detach(this);
    }

    @Override
    public void activity(Activity activity, long dot) {
        copyBegan = activity == Activity.COPY ? dot : NOT_COPYING;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        if (finishedIn != Beam.refresh(dot)) {
            refreshesPerFrame = finishedIn < 0 ? 0 : Beam.refresh(dot) - finishedIn;
            finishedIn = Beam.refresh(dot);
            System.arraycopy(page, 0, finishedPage, 0, Beam.PIXELS);
        }
    }

    @Override
    public void sample(Machine machine) {
        int[] palette = new int[Palette.SIZE];
        Arrays.setAll(palette, index -> {
            int at = Memory.PALETTE + 3 * index;
            return machine.peek(at) << 16 | machine.peek(at + 1) << 8 | machine.peek(at + 2);
        });
        long copied = (machine.dot() - copyBegan) * machine.settings().hertz() / Beam.DOTS_PER_SECOND;
        boolean slow = viewpoint.isSlow();
        List<Card> cards = cards(machine, slow);
        long pace = Math.max(refreshesPerFrame, Beam.refresh(machine.dot()) - finishedIn);
        if (!slow && finishedIn >= 0 && pace < viewpoint.refreshesIn(0.5)) {
            System.arraycopy(
                    finishedPage,
                    0,
                    cards.get(
                                    machine.settings().ownLoop()
                                            ? machine.pages().draw().index()
                                            : 0)
                            .bytes(),
                    0,
                    Beam.PIXELS);
        }
        reading = new Reading(
                machine.settings().ownLoop() ? Mode.TRIPLE : machine.settings().mode(),
                machine.settings().ownLoop(),
                machine.pages().front().index(),
                cards,
                palette,
                machine.dot(),
                copyBegan == NOT_COPYING || !slow ? NOT_COPYING : (int) Math.min(Beam.PIXELS - 1, copied),
                slow,
                viewpoint.past != Viewpoint.PRESENT);
        repaint();
    }

    private static List<Card> cards(Machine machine, boolean slow) {
        Pages pages = machine.pages();
        if (machine.settings().ownLoop()) {
            return IntStream.range(0, Pages.COUNT)
                    .mapToObj(index -> ownCard(pages, pages.page(index), slow))
                    .toList();
        }
        Mode mode = machine.settings().mode();
        long finished = machine.counts().frames();
        boolean copying = machine.activity() == Activity.COPY;
        String drawing = machine.activity() == Activity.DRAW
                ? ScaledGraphics.format("drawing frame %,d", finished + 1)
                : ScaledGraphics.format("next: frame %,d", finished + 1);
        List<Card> cards = new ArrayList<>();
        if (mode == Mode.SINGLE) {
            return List.of(
                    card(pages.front(), "Displayed and being drawn", slow ? drawing : "both at once", LabColours.TORN));
        } else if (!slow) {
            cards.add(card(pages.draw(), "Being drawn", "the CPU writes here", LabColours.DRAW));
        } else if (mode != Mode.TRIPLE && pages.draw().frame() > pages.front().frame()) {
            String role = copying ? "Being copied" : "Waiting for vsync";
            cards.add(card(pages.draw(), role, holds(pages.draw()), copying ? LabColours.COPY : LabColours.WAIT));
        } else {
            cards.add(card(pages.draw(), "Being drawn", drawing, LabColours.DRAW));
        }
        if (mode == Mode.TRIPLE) {
            boolean free = slow && !pages.spareIsNewer();
            String state = slow ? holds(pages.spare()) : "the newest frame";
            cards.add(
                    card(pages.spare(), free ? "Free" : "Waiting", free ? "no longer needed" : state, LabColours.WAIT));
        }
        String shown = copying ? ScaledGraphics.format("receiving frame %,d", finished) : holds(pages.front());
        cards.add(card(pages.front(), "Displayed", slow ? shown : "the beam reads here", LabColours.BEAM));
        return cards;
    }

    /** With a cartridge's own loop the pages stay put, and their roles move. At speed those would flicker. */
    private static Card ownCard(Pages pages, VideoPage page, boolean slow) {
        boolean shown = slow && page.equals(pages.front());
        boolean drawn = slow && page.equals(pages.draw());
        String role = shown && drawn ? ": shown and drawn on" : shown ? ": shown" : drawn ? ": drawn on" : "";
        LabColours ink =
                shown && drawn ? LabColours.TORN : shown ? LabColours.BEAM : drawn ? LabColours.DRAW : LabColours.WAIT;
        return card(page, "Page " + page.index() + role, slow || page.frame() == 0 ? holds(page) : "in use", ink);
    }

    private static String holds(VideoPage page) {
        return page.frame() == 0 ? "blank" : ScaledGraphics.format("holds frame %,d", page.frame());
    }

    private static Card card(VideoPage page, String role, String state, LabColours ink) {
        return new Card(page.index(), page.bytes().clone(), role, state, ink);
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
        sketch.ink(card.ink()).round(x - 3, -3, w + 6, h + 6);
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
        } else if (seen.copied() != NOT_COPYING) {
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
