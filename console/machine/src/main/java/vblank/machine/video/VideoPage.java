package vblank.machine.video;

import vblank.machine.model.Beam;
import vblank.machine.raster.PageWriter;

/** One framebuffer. The CPU thread writes it; the video thread reads it while it is on display. */
public final class VideoPage {
    private final int index;
    private final byte[] bytes = new byte[Beam.PIXELS + PageWriter.PADDING];
    private long frame;

    VideoPage(int index) {
        this.index = index;
    }

    /** Which of the three pages this is, whatever its role. */
    public int index() {
        return index;
    }

    /** The palette indices row by row, and some padding. */
    public byte[] bytes() {
        return bytes;
    }

    /** The last frame that was whole in this page. */
    public long frame() {
        return frame;
    }

    public void holds(long frame) {
        this.frame = frame;
    }

    void copyFrom(VideoPage other) {
        System.arraycopy(other.bytes, 0, bytes, 0, Beam.PIXELS);
        frame = other.frame;
    }
}
