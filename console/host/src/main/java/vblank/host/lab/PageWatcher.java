package vblank.host.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoPage;

/** Says what each page of video memory holds, and who is using it. */
public final class PageWatcher implements Probe {
    public static final int NOT_COPYING = -1;

    public enum Use {
        DRAWN,
        COPIED,
        WAITING,
        SHOWN,
        BOTH
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Card(int page, byte[] bytes, String role, String state, Use use) {}

    /** The pages at one moment. {@code copied} is the address that a copy has reached. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Reading(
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

    /** Written by the CPU thread, and read by the player's while that stands still. */
    private long copyBegan = NOT_COPYING;

    /** Likewise. At speed a page caught at some stage of its drawing would flash, so it is shown as last finished. */
    private final byte[] finishedPage = new byte[Beam.PIXELS];

    private long finishedIn = -1;
    private long refreshesPerFrame;

    public PageWatcher(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
    }

    public void attach(Machine machine) {
        copyBegan = NOT_COPYING;
        finishedIn = -1;
        machine.attach(this);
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

    public Reading read(Machine machine) {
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
        return new Reading(
                machine.settings().ownLoop() ? Mode.TRIPLE : machine.settings().mode(),
                machine.settings().ownLoop(),
                machine.pages().front().index(),
                cards,
                palette,
                machine.dot(),
                copyBegan == NOT_COPYING || !slow ? NOT_COPYING : (int) Math.min(Beam.PIXELS - 1, copied),
                slow,
                viewpoint.past != Viewpoint.PRESENT);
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
                ? String.format(Locale.ROOT, "drawing frame %,d", finished + 1)
                : String.format(Locale.ROOT, "next: frame %,d", finished + 1);
        List<Card> cards = new ArrayList<>();
        if (mode == Mode.SINGLE) {
            return List.of(card(pages.front(), "Displayed and being drawn", slow ? drawing : "both at once", Use.BOTH));
        } else if (!slow) {
            cards.add(card(pages.draw(), "Being drawn", "the CPU writes here", Use.DRAWN));
        } else if (mode != Mode.TRIPLE && pages.draw().frame() > pages.front().frame()) {
            String role = copying ? "Being copied" : "Waiting for vsync";
            cards.add(card(pages.draw(), role, holds(pages.draw()), copying ? Use.COPIED : Use.WAITING));
        } else {
            cards.add(card(pages.draw(), "Being drawn", drawing, Use.DRAWN));
        }
        if (mode == Mode.TRIPLE) {
            boolean free = slow && !pages.spareIsNewer();
            String state = slow ? holds(pages.spare()) : "the newest frame";
            cards.add(card(pages.spare(), free ? "Free" : "Waiting", free ? "no longer needed" : state, Use.WAITING));
        }
        String shown = copying ? String.format(Locale.ROOT, "receiving frame %,d", finished) : holds(pages.front());
        cards.add(card(pages.front(), "Displayed", slow ? shown : "the beam reads here", Use.SHOWN));
        return cards;
    }

    /** With a cartridge's own loop the pages stay put, and their roles move. At speed those would flicker. */
    private static Card ownCard(Pages pages, VideoPage page, boolean slow) {
        boolean shown = slow && page.equals(pages.front());
        boolean drawn = slow && page.equals(pages.draw());
        String role = shown && drawn ? ": shown and drawn on" : shown ? ": shown" : drawn ? ": drawn on" : "";
        Use use = shown && drawn ? Use.BOTH : shown ? Use.SHOWN : drawn ? Use.DRAWN : Use.WAITING;
        return card(page, "Page " + page.index() + role, slow || page.frame() == 0 ? holds(page) : "in use", use);
    }

    private static String holds(VideoPage page) {
        return page.frame() == 0 ? "blank" : String.format(Locale.ROOT, "holds frame %,d", page.frame());
    }

    private static Card card(VideoPage page, String role, String state, Use use) {
        return new Card(page.index(), page.bytes().clone(), role, state, use);
    }
}
