package vblank.desktop.screen;

import java.util.Arrays;
import vblank.host.driving.Instrument;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;
import vblank.machine.Machine;
import vblank.machine.video.PictureListener;

/**
 * Hands pictures from the video thread to the window. The window reads one page while the video thread writes another,
 * so a slow window never holds the machine up and never shows parts of two refreshes.
 */
public final class PictureFeed implements Instrument, PictureListener {
    /** Two more than the readers, of which there is one: the Swing thread. So a write always finds a page. */
    private final PageManager<Picture> pages = new PageManager<>(3, Picture::new);

    private volatile Runnable onPicture = () -> {};

    /** Sets what runs, on the video thread, after each new picture. It must not wait. */
    void onPicture(Runnable action) {
        onPicture = action;
    }

    /** Locks the newest picture. For the Swing thread only, and one context at a time. */
    public ReadContext<Picture> read() {
        return pages.read();
    }

    @Override
    public void attach(Machine machine) {
        try (WriteContext<Picture> write = pages.write()) {
            Arrays.fill(write.next().colours(), 0);
            write.next().refresh = -1;
            write.commit();
        }
        onPicture.run();
        machine.addPictureListener(this);
    }

    @Override
    public void detach(Machine machine) {
        machine.removePictureListener(this);
    }

    @Override
    public void picture(long refresh, int[] colours) {
        try (WriteContext<Picture> write = pages.write()) {
            System.arraycopy(colours, 0, write.next().colours(), 0, colours.length);
            write.next().refresh = refresh;
            write.commit();
        }
        onPicture.run();
    }
}
