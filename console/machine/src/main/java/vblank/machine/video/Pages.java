package vblank.machine.video;

/**
 * The three pages and their roles. Only the CPU thread changes a role, and it changes the front page only when the video
 * thread has caught up, which also makes the change visible to that thread.
 */
public final class Pages {
    private Page front = new Page(0);
    private Page back = new Page(1);
    private Page spare = new Page(2);
    private boolean single;

    /** The page on display. */
    public Page front() {
        return front;
    }

    /** The page that the CPU draws into: the back page, or with a single buffer the front one. */
    public Page draw() {
        return single ? front : back;
    }

    /** The third page, which only triple buffering uses. */
    public Page spare() {
        return spare;
    }

    /** Whether the spare page holds a frame newer than the one on display. */
    public boolean spareIsNewer() {
        return spare.frame() > front.frame();
    }

    public void swapFrontAndBack() {
        Page old = front;
        front = back;
        back = old;
    }

    public void swapBackAndSpare() {
        Page old = back;
        back = spare;
        spare = old;
    }

    public void swapFrontAndSpare() {
        Page old = front;
        front = spare;
        spare = old;
    }

    /** Starts a new mode with the displayed frame in every page, so that no picture is blank or stale. */
    public void restart(boolean singleBuffer) {
        single = singleBuffer;
        back.copyFrom(front);
        spare.copyFrom(front);
    }
}
