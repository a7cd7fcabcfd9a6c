package vblank.machine.buffering;

/** The CPU draws on the page that the beam is reading, so the beam shows whatever is there: finished or not. */
final class SingleBuffer implements Buffering {
    @Override
    public void handOver(Display display) {
        // The frame is on display already, and has been since its first pixel.
    }
}
