package vblank.machine.buffering;

/** The two pages trade places and no byte moves. The CPU gets back the page with the frame before last. */
final class PageFlipping implements Buffering {
    @Override
    public void handOver(Display display) {
        display.awaitVsync();
        display.letVideoCatchUp();
        display.pages().swapFrontAndBack();
    }
}
