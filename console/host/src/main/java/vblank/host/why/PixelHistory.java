package vblank.host.why;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.memory.PageWatch;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;
import vblank.machine.video.Pages;

/** Why is this pixel this colour? It follows the pixel from the calls that wrote it, from page to page, to the beam. */
public final class PixelHistory implements Rerun.Watch, PageWatch {
    private static final int MOST_CALLS = 20_000;
    private static final long NO_FRAME = -1;

    /** A call, and the page after it as a patch on the page before, since a frame can have thousands. */
    private static final class Call {
        final Throwable trace = new Throwable();
        final long frame;
        final long dot;
        final @Nullable Call before;
        int colour = -1;
        int patchAt;
        byte[] patch = {};

        Call(long frame, long dot, @Nullable Call before) {
            this.frame = frame;
            this.dot = dot;
            this.before = before;
        }
    }

    private final int address;

    /** The frame of which every call is wanted, whether it touches the pixel or not. */
    private final long wholeFrame;

    /** For each page, the calls that wrote the pixel in the last frame that did. */
    private final IdentityHashMap<byte[], List<Call>> writes = new IdentityHashMap<>();

    /** The same for the frames that the pages hold, since a change of mode moves those about. */
    private final Map<Long, List<Call>> finished = new HashMap<>();

    private final int[] palette = new int[Palette.SIZE];
    private final byte[] patched = new byte[Beam.PIXELS];
    private Machine machine;
    private long frame;
    private byte[] copied = {};
    private @Nullable Call newest;
    private boolean inCall;
    private int calls;
    private List<Call> shown = List.of();
    private long shownFrame;

    private PixelHistory(Rerun rerun, int address, long wholeFrame) {
        this.address = address;
        this.wholeFrame = wholeFrame;
        machine = rerun.timeline().machine();
    }

    /** The calls that gave a pixel the colour that it had on the screen at a dot. */
    public static Reply ask(Rerun rerun, int x, int y, long dot) {
        int address = y * Screen.WIDTH + x;
        String title = "Pixel " + x + ", " + y;
        long refresh = Math.floorDiv(Beam.bytesBefore(dot) - address - 1, Beam.PIXELS);
        if (refresh < 0) {
            return Reply.inWords(title, "The beam has not reached it yet.", List.of());
        }
        long read = Beam.dotOfByte(refresh * Beam.PIXELS + address);
        boolean torn = rerun.timeline().lastTornBefore(refresh + 1) == refresh;
        int onScreen = rerun.timeline().machine().colours()[address];
        PixelHistory watch;
        long start = rerun.startBefore(read - 2L * Beam.DOTS_PER_REFRESH);
        // A game that does not clear the screen may have drawn the pixel long ago.
        for (; ; start = rerun.startBefore(start - (read - start))) {
            watch = new PixelHistory(rerun, address, NO_FRAME);
            rerun.run(start, read, watch);
            if (start == 0 || !watch.shown.isEmpty()) {
                break;
            }
        }
        List<Sighting> found = watch.sightings(watch.shown, rerun);
        Reply.Pixel pixel = new Reply.Pixel(x, y);
        if (found.isEmpty()) {
            return new Reply(title, "Nothing has ever drawn here, so it has colour 0.", found, 0, List.of(), pixel);
        }
        Call last = watch.shown.get(found.size() - 1);
        long taken = Math.max(last.frame, watch.shownFrame);
        String note = format(
                        torn ? "This refresh is torn. The beam took this pixel from frame %,d" : "Frame %,d", taken)
                + (taken == watch.frame ? ", which was still being drawn. " : ". ")
                + (taken > last.frame ? format("It left the pixel as frame %,d drew it. ", last.frame) : "")
                + (found.size() == 1
                        ? "One call drew here."
                        : "Of the " + found.size() + " calls that drew here, the last one shows.")
                + (dot == rerun.now && onScreen != watch.palette[last.colour] ? " A fade changes its colour." : "");
        Reply.Offer all = new Reply.Offer("Every call", again -> everyCall(again, pixel, last));
        return new Reply(title + " has colour " + last.colour, note, found, found.size() - 1, List.of(all), pixel);
    }

    private static Reply everyCall(Rerun rerun, Reply.Pixel pixel, Call write) {
        PixelHistory watch = new PixelHistory(rerun, pixel.y() * Screen.WIDTH + pixel.x(), write.frame);
        rerun.run(rerun.startBefore(write.dot + 1), rerun.end, watch);
        List<Call> all = chain(watch.newest);
        int chosen = IntStream.range(0, all.size())
                .filter(i -> all.get(i).colour >= 0)
                .max()
                .orElse(0);
        return new Reply(
                format("Frame %,d", write.frame),
                format(watch.calls > MOST_CALLS ? "Its first %,d calls." : "It made %,d calls.", all.size())
                        + " Choose one, or use the arrow keys, to see the picture after it.",
                watch.sightings(all, rerun),
                chosen,
                List.of(),
                pixel);
    }

    @Override
    public void begin(Machine running) {
        machine = running;
        frame = running.counts().frames() + 1;
        running.watch(this, address);
    }

    @Override
    public void called() {
        endCall();
        if (frame == wholeFrame && ++calls <= MOST_CALLS) {
            beginCall();
        }
    }

    @Override
    public void copying(byte[] page) {
        copied = page;
    }

    @Override
    public void written(byte[] page, byte colour) {
        if (machine.activity() == Activity.COPY) {
            writes.put(page, writesTo(copied));
            return;
        }
        if (!inCall && wholeFrame == NO_FRAME) {
            List<Call> more = new ArrayList<>(writesTo(page));
            more.removeIf(call -> call.frame < frame);
            more.add(beginCall());
            writes.put(page, more);
        }
        if (inCall && newest != null) {
            newest.colour = colour & 0xFF;
        }
    }

    private Call beginCall() {
        inCall = true;
        newest = new Call(frame, machine.cpuDot(), newest != null && newest.frame == frame ? newest : null);
        return newest;
    }

    private void endCall() {
        if (inCall && newest != null) {
            byte[] page = machine.pages().draw().bytes();
            int from = 0;
            int until = Beam.PIXELS;
            if (newest.before != null) {
                int differs = Arrays.mismatch(page, 0, until, patched, 0, until);
                from = differs < 0 ? until : differs;
                while (until > from && page[until - 1] == patched[until - 1]) {
                    until--;
                }
            }
            newest.patchAt = from;
            newest.patch = Arrays.copyOfRange(page, from, until);
            System.arraycopy(page, from, patched, from, until - from);
        }
        inCall = false;
    }

    @Override
    public void activity(Activity activity, long dot) {
        endCall();
    }

    @Override
    public void frameFinished(long number, long dot, byte[] page) {
        endCall();
        finished.put(number, writesTo(page));
        finished.keySet().removeIf(old -> !machine.pages().hold(old));
        frame = number + 1;
        if (isDone()) {
            machine.stopSoon();
        }
    }

    @Override
    public void settingsChanged(Settings settings, long dot) {
        for (int index = 0; index < Pages.COUNT; index++) {
            var page = machine.pages().page(index);
            writes.put(page.bytes(), finished.getOrDefault(page.frame(), List.of()));
        }
    }

    @Override
    public void faulted(Fault fault) {
        endCall();
    }

    @Override
    public boolean isDone() {
        return wholeFrame != NO_FRAME && frame > wholeFrame;
    }

    @Override
    public void end(Machine stopped) {
        endCall();
        stopped.watch(null, -1);
        shown = writesTo(stopped.pages().front().bytes());
        shownFrame = stopped.pages().front().frame();
        Arrays.setAll(
                palette,
                index -> IntStream.range(0, 3)
                        .map(part -> stopped.peek(Memory.PALETTE + 3 * index + part))
                        .reduce(0, (rgb, part) -> rgb << 8 | part));
    }

    private List<Call> writesTo(byte[] page) {
        return writes.getOrDefault(page, List.of());
    }

    private List<Sighting> sightings(List<Call> made, Rerun rerun) {
        int[] colours = palette;
        return made.stream()
                .map(call -> new Sighting(
                        name(call.trace, rerun),
                        Sighting.own(call.trace, rerun.rom),
                        List.of(),
                        Optional.of(new Sighting.Drawn(
                                call.frame,
                                call.colour,
                                colours[Math.max(0, call.colour)],
                                () -> picture(call, colours)))))
                .toList();
    }

    /** The outermost of the machine's methods under the cartridge's, such as {@code fillRect}. */
    private static String name(Throwable trace, Rerun rerun) {
        return Arrays.stream(trace.getStackTrace())
                .takeWhile(frame -> !rerun.rom.owns(frame))
                .filter(frame -> frame.getClassName().matches("vblank\\.(machine|api)\\..*"))
                .reduce((inner, outer) -> outer)
                .map(StackTraceElement::getMethodName)
                .orElse("a call");
    }

    private static int[] picture(Call last, int[] palette) {
        int[] picture = new int[Beam.PIXELS];
        for (Call call : chain(last)) {
            for (int i = 0; i < call.patch.length; i++) {
                picture[call.patchAt + i] = palette[call.patch[i] & 0xFF];
            }
        }
        return picture;
    }

    /** The calls of a frame up to this one, oldest first. */
    private static List<Call> chain(@Nullable Call last) {
        List<Call> chain = new ArrayList<>();
        for (Call call = last; call != null; call = call.before) {
            chain.add(call);
        }
        Collections.reverse(chain);
        return chain;
    }

    private static String format(String text, long number) {
        return String.format(Locale.ROOT, text, number);
    }
}
