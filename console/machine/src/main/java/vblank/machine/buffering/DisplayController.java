package vblank.machine.buffering;

import vblank.machine.clock.Scheduler;
import vblank.machine.memory.PagePort;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoChip;
import vblank.machine.video.VideoPage;

/** Runs the present buffering mode on the real pages, and tells the probes where each frame has got to. */
public final class DisplayController implements Display {
    private final Scheduler scheduler;
    private final Pages pages;
    private final PagePort port;
    private final VideoChip video;
    private final Probe probe;
    private Buffering buffering;
    private Mode mode;
    private long finished;
    private long landed;

    /** Triple buffering has been left with a frame parked, which waits for the vertical blank. */
    private boolean stillParked;

    public DisplayController(Scheduler scheduler, Pages pages, PagePort port, VideoChip video, Probe probe) {
        this.scheduler = scheduler;
        this.pages = pages;
        this.port = port;
        this.video = video;
        this.probe = probe;
        boolean own = scheduler.settings().ownLoop();
        this.mode = own ? Mode.SINGLE : scheduler.settings().mode();
        if (own) {
            pages.assign(pages.front(), pages.front());
        }
        this.buffering = start();
    }

    private Buffering start() {
        pages.restart(mode == Mode.SINGLE && !scheduler.settings().ownLoop());
        port.select(pages.draw());
        return Buffering.of(mode);
    }

    /**
     * Changes the mode between two frames. A frame that is still parked goes on display first, unless that would tear a
     * picture which the new mode promises to keep whole.
     */
    public void switchTo(Mode next, boolean vsync) {
        boolean inMidPicture = Beam.bytesBefore(scheduler.firstUnreadDot()) % Beam.PIXELS != 0;
        stillParked = pages.spareIsNewer() && inMidPicture && vsync && next != Mode.SINGLE;
        if (pages.spareIsNewer() && !stillParked) {
            letVideoCatchUp();
            pages.swapFrontAndSpare();
            reportLanding();
        }
        mode = next;
        buffering = start();
    }

    /** Takes the frame in the draw page. */
    public void handOver() {
        port.finishFade();
        pages.draw().holds(++finished);
        probe.frameFinished(finished, scheduler.dot(), pages.draw().bytes());
        buffering.handOver(this);
        settle();
    }

    /** Points the CPU at the draw page, and reports a frame that has reached the display. */
    private void settle() {
        port.select(pages.draw());
        if (pages.front().frame() > landed) {
            letVideoCatchUp();
            reportLanding();
        }
    }

    /** The beam is starting line 120. */
    public void verticalBlank() {
        long before = pages.front().frame();
        (stillParked ? Buffering.of(Mode.TRIPLE) : buffering).verticalBlank(this);
        stillParked = false;
        if (pages.front().frame() > before) {
            reportLanding();
        }
    }

    public Mode mode() {
        return mode;
    }

    /** Whether a finished frame is on display, or can still get there. */
    public boolean mayShow(long frame) {
        return scheduler.settings().ownLoop() ? pages.hold(frame) : frame >= landed;
    }

    /** For a cartridge's own loop: the next frame is drawn on this page. */
    public void drawOn(VideoPage page) {
        mode = page.equals(pages.front()) ? Mode.SINGLE : mode == Mode.COPY ? Mode.COPY : Mode.FLIP;
        pages.assign(pages.front(), page);
        settle();
    }

    /** For a cartridge's own loop: the beam reads this page from now on. */
    public void show(VideoPage page) {
        if (!page.equals(pages.front())) {
            mode = Mode.FLIP;
            letVideoCatchUp();
            pages.assign(page, pages.draw());
            settle();
        }
    }

    /** For a cartridge's own loop. */
    public void copy(VideoPage source, VideoPage target) {
        mode = target.equals(pages.front()) ? Mode.COPY : mode;
        copyBytes(source, target);
        settle();
    }

    private void reportLanding() {
        VideoPage front = pages.front();
        landed = front.frame();
        probe.frameLanded(landed, scheduler.firstUnreadDot(), front.bytes(), video.scanned());
    }

    @Override
    public Pages pages() {
        return pages;
    }

    @Override
    public void awaitVsync() {
        if (scheduler.settings().vsync()) {
            scheduler.idleUntilLine(Beam.BLANK_LINE);
        }
    }

    @Override
    public void letVideoCatchUp() {
        scheduler.letVideoCatchUp();
    }

    @Override
    public void copyToFront() {
        copyBytes(pages.draw(), pages.front());
    }

    private void copyBytes(VideoPage source, VideoPage target) {
        scheduler.turnTo(Activity.COPY);
        port.copy(source, target);
        target.holds(source.frame());
    }
}
