package vblank.machine.video;

import vblank.machine.model.Beam;
import vblank.machine.raster.Fade;
import vblank.machine.raster.PageWriter;

/** One framebuffer. The CPU thread writes it; the video thread reads it while it is on display. */
public final class VideoPage {
    private final int index;
    private final byte[] bytes = new byte[Beam.PIXELS + PageWriter.PADDING];
    private long frame;

    /** The fade of the bytes before {@link #split}, and of the rest. They differ while a frame is being copied in. */
    private Fade upperFade = Fade.NONE;

    private Fade lowerFade = Fade.NONE;
    private int split;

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

    /** The fade that the beam mixes into this page's colours. */
    public Fade fade() {
        return upperFade;
    }

    /** Gives the bytes before an address a new fade. The rest keep theirs. */
    public void fadeUpTo(int address, Fade fade) {
        upperFade = fade;
        split = address;
        lowerFade = address == Beam.PIXELS ? fade : lowerFade;
    }

    /** Mixes the fade into the colours that were read from some of this page's addresses. */
    void applyFade(int[] colours, int from, int until) {
        upperFade.applyTo(colours, from, Math.min(split, until));
        lowerFade.applyTo(colours, Math.max(split, from), until);
    }

    void copyFrom(VideoPage other) {
        System.arraycopy(other.bytes, 0, bytes, 0, Beam.PIXELS);
        frame = other.frame;
        fadeUpTo(Beam.PIXELS, other.fade());
    }
}
