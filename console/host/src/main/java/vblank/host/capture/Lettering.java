package vblank.host.capture;

import java.util.Arrays;
import vblank.api.Screen;
import vblank.machine.raster.PageWriter;
import vblank.machine.raster.Rasteriser;

/** Writes on a picture in the console's own font, so a label needs no system fonts and is the same everywhere. */
public final class Lettering {
    /** The height of a line of text. */
    public static final int LINE = 9;

    private final byte[] ink = new byte[Pictures.PIXELS + PageWriter.PADDING];
    private final Screen screen = new Rasteriser(new FreePage());

    public int width(String text) {
        return screen.textWidth(text);
    }

    /** Writes a line with its top left corner here. The picture is 160x120 and the colour is 0xRRGGBB. */
    public void write(int[] picture, String text, int x, int y, int colour) {
        Pictures.check(picture);
        Arrays.fill(ink, (byte) 0);
        screen.text(text, x, y, 1);
        for (int at = 0; at < Pictures.PIXELS; at++) {
            picture[at] = ink[at] == 0 ? picture[at] : colour;
        }
    }

    /** A page outside any machine, where drawing takes no time. */
    private final class FreePage implements PageWriter {
        @Override
        public void call() {}

        @Override
        public byte[] page() {
            return ink;
        }

        @Override
        public boolean claim(int first, int last, int cycles) {
            return true;
        }

        @Override
        public void put(int address, byte colour) {
            ink[address] = colour;
        }

        @Override
        public void skip() {}
    }
}
