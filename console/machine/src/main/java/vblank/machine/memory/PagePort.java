package vblank.machine.memory;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;
import vblank.machine.clock.Scheduler;
import vblank.machine.model.Beam;
import vblank.machine.model.Costs;
import vblank.machine.model.Meter;
import vblank.machine.raster.Fade;
import vblank.machine.raster.PageWriter;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoPage;

/**
 * Writes to a page under the waiting rule: the CPU waits for the video thread only before it changes a byte that the beam
 * has passed in virtual time but the thread has not read yet. A hidden page never needs a wait.
 */
public final class PagePort implements PageWriter {
    /** How many cycles ahead the beam's place is worked out: a line, at the default clock. */
    private static final int LOOK_AHEAD = 2_000;

    private final Scheduler scheduler;
    private final Meter meter;
    private final Pages pages;
    private byte[] bytes;
    private boolean displayed;

    // Until this cycle of this clock, the video chip reads only from the first of these addresses up to the second.
    private long knownUntil;
    private int knownHertz;
    private int beamFrom;
    private int beamUntil;

    /** The fade that the frame being drawn has asked for. */
    private Fade fade = Fade.NONE;

    // Nothing may claim the watched address, so every write to it comes through put.
    private transient @Nullable PageWatch watch;
    private transient int watched = -1;

    public PagePort(Scheduler scheduler, Pages pages) {
        this.scheduler = scheduler;
        meter = scheduler.meter();
        this.pages = pages;
        bytes = pages.draw().bytes();
    }

    /** Directs the writes to a page. It has to be called again when that page changes its role. */
    public void select(VideoPage page) {
        bytes = page.bytes();
        displayed = page.equals(pages.front());
        knownUntil = -1;
    }

    /** Sets the watch, and its address or -1. */
    public void watch(@Nullable PageWatch listener, int address) {
        watch = listener;
        watched = address;
    }

    @Override
    public void call() {
        if (watch != null) {
            watch.called();
        }
        meter.spend(Costs.HARDWARE_CALL);
    }

    @Override
    public byte[] page() {
        return bytes;
    }

    @Override
    public boolean claim(int first, int last, int cycles) {
        return (watched < first || watched > last)
                && (!displayed || farFromBeam(first, last, cycles) || clearOfBeam(first, last, cycles))
                && meter.trySpend(cycles * Costs.BYTE);
    }

    @Override
    public void put(int address, byte colour) {
        if (displayed
                && !farFromBeam(address, address, 0)
                && beamReads(address, address, scheduler.bytesRead(), scheduler.bytesPassed(0))) {
            scheduler.letVideoCatchUp();
        }
        if (address == watched && watch != null) {
            watch.written(bytes, colour);
        }
        bytes[address] = colour;
        meter.spend(Costs.BYTE);
    }

    @Override
    public void skip() {
        meter.spend(Costs.BYTE);
    }

    @Override
    public void pay(int cycles) {
        meter.spend((long) cycles * Costs.BYTE);
    }

    /**
     * A page takes its fade when its frame is finished. One that is on display shows two frames until then, so it takes
     * the stronger of their fades at once, and neither frame flashes.
     */
    @Override
    public void fade(Fade wanted) {
        fade = wanted;
        if (wanted.level() > pages.draw().fade().level()) {
            fadeUpTo(pages.draw(), Beam.PIXELS, wanted);
        }
    }

    /** Gives the draw page the fade of the frame that has just been finished in it. */
    public void finishFade() {
        if (!fade.equals(pages.draw().fade())) {
            fadeUpTo(pages.draw(), Beam.PIXELS, fade);
        }
        fade = Fade.NONE;
    }

    /** Copies a page to another at a cycle a byte, in address order. Each byte brings its fade with it. */
    public void copy(VideoPage source, VideoPage target) {
        select(target);
        if (watch != null) {
            watch.copying(source.bytes());
        }
        boolean newFade = !source.fade().equals(target.fade());
        for (int row = 0; row < Beam.PIXELS; row += Screen.WIDTH) {
            if (claim(row, row + Screen.WIDTH - 1, Screen.WIDTH)) {
                System.arraycopy(source.bytes(), row, bytes, row, Screen.WIDTH);
                target.fadeUpTo(row + Screen.WIDTH, source.fade());
                continue;
            }
            for (int address = row; address < row + Screen.WIDTH; address++) {
                if (newFade) {
                    fadeUpTo(target, address + 1, source.fade());
                }
                put(address, source.bytes()[address]);
            }
        }
    }

    private void fadeUpTo(VideoPage page, int address, Fade next) {
        if (page.equals(pages.front())) {
            scheduler.letVideoCatchUp();
        }
        page.fadeUpTo(address, next);
    }

    /** A quick test that most writes pass. The exact one needs two divisions to turn cycles into addresses. */
    private boolean farFromBeam(int first, int last, int cycles) {
        if (meter.now() > knownUntil || knownHertz != scheduler.settings().hertz()) {
            lookAhead();
        }
        return (last < beamFrom || first >= beamUntil) && meter.now() + cycles * (long) Costs.BYTE <= knownUntil;
    }

    private void lookAhead() {
        knownUntil = meter.now() + LOOK_AHEAD;
        knownHertz = scheduler.settings().hertz();
        int start = (int) (scheduler.bytesRead() % Beam.PIXELS);
        beamUntil = start + (int) (scheduler.bytesPassed(LOOK_AHEAD) - scheduler.bytesRead());
        beamFrom = beamUntil > Beam.PIXELS ? 0 : start;
    }

    /** False if the beam crosses these addresses while they are being written; otherwise waits if the rule says so. */
    private boolean clearOfBeam(int first, int last, int cycles) {
        long end = scheduler.bytesPassed(cycles * Costs.BYTE);
        if (!beamReads(first, last, scheduler.bytesRead(), end)) {
            return true;
        }
        if (beamReads(first, last, scheduler.bytesPassed(0), end)) {
            return false;
        }
        scheduler.letVideoCatchUp();
        lookAhead();
        return true;
    }

    /**
     * Whether a stretch of the beam's reading includes one of these addresses. The stretch lies within one picture,
     * because the thread catches up at every line 120 and no claim reaches past the end of a refresh.
     */
    private static boolean beamReads(int first, int last, long from, long to) {
        int start = (int) (from % Beam.PIXELS);
        return from < to && start <= last && first < start + (to - from);
    }
}
