package vblank.machine.buffering;

/**
 * The CPU draws on a hidden page and copies it to the displayed one. The copy is a race with the beam: vsync gives it a
 * start of 30 lines, which is enough unless the CPU is very slow.
 */
final class CopyingBuffer implements Buffering {
    @Override
    public void handOver(Display display) {
        display.awaitVsync();
        display.copyToFront();
    }
}
