package vblank.machine.buffering;

import vblank.machine.video.Pages;

/** What the hardware offers to a buffering mode. */
public interface Display {
    Pages pages();

    /** With vsync on, idles until the beam next starts line 120. */
    void awaitVsync();

    /** Copies the draw page to the displayed one, a byte a cycle from the top left, while the beam runs on. */
    void copyToFront();

    /** Lets the video thread finish with the displayed page up to this moment, so that another can take its place. */
    void letVideoCatchUp();
}
