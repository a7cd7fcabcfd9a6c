package vblank.machine.buffering;

import vblank.api.Screen;
import vblank.machine.clock.Timeline;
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
    private final Timeline timeline;
    private final Pages pages;
    private final PagePort port;
    private final VideoChip video;
    private final Probe probe;
    private Buffering buffering;
    private long finished;
    private long landed;

    public DisplayController(Timeline timeline, Pages pages, PagePort port, VideoChip video, Probe probe) {
        this.timeline = timeline;
        this.pages = pages;
        this.port = port;
        this.video = video;
        this.probe = probe;
        this.buffering = start(timeline.settings().mode());
    }

    private Buffering start(Mode mode) {
        pages.restart(mode == Mode.SINGLE);
        port.select(pages.draw());
        return Buffering.of(mode);
    }

    /** Changes the mode between two frames. A frame that is still parked goes on display first. */
    public void switchTo(Mode mode) {
        if (pages.spareIsNewer()) {
            letVideoCatchUp();
            pages.swapFrontAndSpare();
            reportLanding();
        }
        buffering = start(mode);
    }

    /** Takes the frame in the draw page. */
    public void handOver() {
        pages.draw().holds(++finished);
        probe.frameFinished(finished, timeline.dot(), pages.draw().bytes());
        buffering.handOver(this);
        port.select(pages.draw());
        if (pages.front().frame() > landed) {
            letVideoCatchUp();
            reportLanding();
        }
    }

    /** The beam is starting line 120. */
    public void verticalBlank() {
        long before = pages.front().frame();
        buffering.verticalBlank(this);
        if (pages.front().frame() > before) {
            reportLanding();
        }
    }

    private void reportLanding() {
        VideoPage front = pages.front();
        landed = front.frame();
        probe.frameLanded(landed, timeline.firstUnreadDot(), front.bytes(), video.scanned());
    }

    @Override
    public Pages pages() {
        return pages;
    }

    @Override
    public void awaitVsync() {
        if (timeline.settings().vsync()) {
            timeline.idleUntilLine(Beam.BLANK_LINE);
        }
    }

    @Override
    public void letVideoCatchUp() {
        timeline.letVideoCatchUp();
    }

    @Override
    public void copyToFront() {
        timeline.turnTo(Activity.COPY);
        byte[] from = pages.draw().bytes();
        port.select(pages.front());
        for (int row = 0; row < Beam.PIXELS; row += Screen.WIDTH) {
            if (port.claim(row, row + Screen.WIDTH - 1, Screen.WIDTH)) {
                System.arraycopy(from, row, port.page(), row, Screen.WIDTH);
            } else {
                for (int address = row; address < row + Screen.WIDTH; address++) {
                    port.put(address, from[address]);
                }
            }
        }
        pages.front().holds(finished);
    }
}
