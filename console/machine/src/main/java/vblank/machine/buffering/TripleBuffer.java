package vblank.machine.buffering;

/**
 * The CPU parks each frame in a third page and draws on, never waiting. At the vertical blank the newest parked frame
 * goes on display; one that was replaced before that is dropped.
 */
final class TripleBuffer implements Buffering {
    @Override
    public void handOver(Display display) {
        display.pages().swapBackAndSpare();
    }

    @Override
    public void verticalBlank(Display display) {
        if (display.pages().spareIsNewer()) {
            display.pages().swapFrontAndSpare();
        }
    }
}
