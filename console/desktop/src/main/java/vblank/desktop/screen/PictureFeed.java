package vblank.desktop.screen;

import vblank.host.driving.Instrument;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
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
        picture(Beam.refresh(machine.dot()) - 1, machine.colours());
        machine.addPictureListener(this);
    }

    /** The pictures on the way to the place of a seek are not shown. */
    @Override
    public void leadIn(Machine machine) {}

    @Override
    public void arrive(Machine machine) {
        attach(machine);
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
