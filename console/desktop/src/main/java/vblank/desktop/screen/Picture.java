package vblank.desktop.screen;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import vblank.api.Screen;

/** A 160x120 image whose colours can be written in place. */
public final class Picture {
    private final BufferedImage image = new BufferedImage(Screen.WIDTH, Screen.HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final int[] colours = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    long refresh = -1;

    public BufferedImage image() {
        return image;
    }

    /** The image's own pixels, as 0xRRGGBB, row by row. */
    public int[] colours() {
        return colours;
    }

    /** The refresh that it shows, or -1. */
    public long refresh() {
        return refresh;
    }
}
