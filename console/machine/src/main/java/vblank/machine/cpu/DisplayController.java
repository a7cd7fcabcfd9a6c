package vblank.machine.cpu;

import vblank.api.Screen;
import vblank.machine.Activity;
import vblank.machine.Mode;
import vblank.machine.Probe;
import vblank.machine.buffering.Buffering;
import vblank.machine.buffering.Display;
import vblank.machine.video.Beam;
import vblank.machine.video.Page;
import vblank.machine.video.Pages;

/** Runs the present buffering mode on the real pages, and tells the probes where each frame has got to. */
final class DisplayController implements Display, Probe {
    private final Board board;
    private final Timeline timeline;
    private final Pages pages;
    private final PagePort port;
    private Buffering buffering;
    private long finished;
    private long landed;

    DisplayController(Board board, PagePort port) {
        this.board = board;
        this.timeline = board.timeline();
        this.pages = board.pages();
        this.port = port;
        this.buffering = start(timeline.settings().mode());
    }

    private Buffering start(Mode mode) {
        pages.restart(mode == Mode.SINGLE);
        port.select(pages.draw());
        return Buffering.of(mode);
    }

    /** Changes the mode between two frames. A frame that is still parked goes on display first. */
    void switchTo(Mode mode) {
        if (pages.spareIsNewer()) {
            letVideoCatchUp();
            pages.swapFrontAndSpare();
            reportLanding();
        }
        buffering = start(mode);
    }

    /** Takes the frame in the draw page. */
    void handOver() {
        pages.draw().holds(++finished);
        board.probe().frameFinished(finished, timeline.dot(), pages.draw().bytes());
        buffering.handOver(this);
        port.select(pages.draw());
        if (pages.front().frame() > landed) {
            letVideoCatchUp();
            reportLanding();
        }
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        long before = pages.front().frame();
        buffering.verticalBlank(this);
        if (pages.front().frame() > before) {
            reportLanding();
        }
    }

    private void reportLanding() {
        Page front = pages.front();
        landed = front.frame();
        board.probe()
                .frameLanded(
                        landed,
                        timeline.firstUnreadDot(),
                        front.bytes(),
                        board.video().scanned());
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
