package vblank.machine.video;

/**
 * The three pages and their roles. Only the CPU thread changes a role, and it changes the front page only when the video
 * thread has caught up, which also makes the change visible to that thread.
 */
public final class Pages {
    public static final int COUNT = 3;

    private final VideoPage[] all = {new VideoPage(0), new VideoPage(1), new VideoPage(2)};
    private VideoPage front = all[0];
    private VideoPage back = all[1];
    private VideoPage spare = all[2];
    private boolean single;

    /** The page on display. */
    public VideoPage front() {
        return front;
    }

    /** The page that the CPU draws into: the back page, or with a single buffer the front one. */
    public VideoPage draw() {
        return single ? front : back;
    }

    /** The third page, which only triple buffering uses. */
    public VideoPage spare() {
        return spare;
    }

    /** Whether the spare page holds a frame newer than the one on display. */
    public boolean spareIsNewer() {
        return spare.frame() > front.frame();
    }

    public void swapFrontAndBack() {
        VideoPage old = front;
        front = back;
        back = old;
    }

    public void swapBackAndSpare() {
        VideoPage old = back;
        back = spare;
        spare = old;
    }

    public void swapFrontAndSpare() {
        VideoPage old = front;
        front = spare;
        spare = old;
    }

    public VideoPage page(int index) {
        return all[index];
    }

    /** For a cartridge that gives the pages their roles itself. They may be the same page. */
    public void assign(VideoPage shown, VideoPage drawn) {
        front = shown;
        back = drawn;
    }

    /** Whether any page holds this frame. */
    public boolean hold(long frame) {
        return all[0].frame() == frame || all[1].frame() == frame || all[2].frame() == frame;
    }

    /** Starts a new mode with the newest frame in the hidden pages, so that no picture is blank or stale. */
    public void restart(boolean singleBuffer) {
        single = singleBuffer;
        back.copyFrom(spareIsNewer() ? spare : front);
        spare.copyFrom(back);
    }
}
