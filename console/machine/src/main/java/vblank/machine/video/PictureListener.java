package vblank.machine.video;

/** Takes each refresh's picture, on the thread that scans. The machine waits while it does. */
@FunctionalInterface
public interface PictureListener {
    /** The colours are 0xRRGGBB, row by row. The array is the chip's own: copy what is to be kept. */
    void picture(long refresh, int[] colours);
}
