package vblank.machine.raster;

import static vblank.machine.raster.RawAccess.load;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;
import vblank.api.Sprite;

/**
 * Puts clipped pixels on the target, which is the draw page or a canvas, through the effects and at a cycle each.
 * {@link #paint} can draw anything. Code that knows a faster way to the page asks for it with {@link #claim}.
 */
final class Pen {
    /** The ink that leaves a picture's colours as they are. Any other is a palette index or {@link #ERASE}. */
    static final int OWN_COLOURS = -2;

    private static final int ERASE = -1;

    final Clip clip;
    private final PageWriter writer;
    private final @Nullable Bitmap canvas;
    private final Effects effects = new Effects();
    private boolean plain;

    /** Room to prepare one row or column of the target. */
    final transient Bitmap run;

    /** One row with no transparent pixel, as the picture of a filled box. */
    private final transient Bitmap solid;

    Pen(PageWriter writer, @Nullable Bitmap canvas) {
        this.writer = writer;
        this.canvas = canvas;
        clip = canvas == null ? new Clip(Screen.WIDTH, Screen.HEIGHT) : new Clip(canvas.width, canvas.height);
        run = new Bitmap(Math.max(clip.width, clip.height), 1, false);
        solid = new Bitmap(run.width, 1, true);
        effectsChanged();
    }

    void remap(int from, int to) {
        effects.remap(from, to);
        effectsChanged();
    }

    void resetRemap() {
        effects.resetRemap();
        effectsChanged();
    }

    void dither(double coverage) {
        effects.dither(coverage);
        effectsChanged();
    }

    private void effectsChanged() {
        plain = canvas == null && effects.none();
    }

    /** Whether pixels go to the page unchanged. */
    boolean plain() {
        return plain;
    }

    /** As {@link PageWriter#claim}, but always refused on a canvas or under an effect. */
    boolean claim(int first, int last, int cycles) {
        return plain && writer.claim(first, last, cycles);
    }

    byte[] page() {
        return writer.page();
    }

    /** The ink for a colour that a cartridge gave. */
    int ink(int colour) {
        return canvas != null && colour == Sprite.TRANSPARENT ? ERASE : colour & 0xFF;
    }

    /** The colour at a place on the target, or {@link Sprite#TRANSPARENT}. */
    int read(long x, long y) {
        if (x < 0 || y < 0 || x >= clip.width || y >= clip.height) {
            return Sprite.TRANSPARENT;
        }
        int index = (int) (y * clip.width + x);
        return canvas == null ? writer.page()[index] & 0xFF : canvas.get(index);
    }

    /** Copies part of a row to the start of the {@link #run}. */
    void readRun(int x, int y, int columns) {
        int index = y * clip.width + x;
        System.arraycopy(canvas == null ? writer.page() : canvas.colours, index, run.colours, 0, columns);
        System.arraycopy(
                canvas == null ? solid.masks : canvas.masks, canvas == null ? 0 : index, run.masks, 0, columns);
    }

    void fill(int x, int y, int columns, int rows, int colour) {
        paint(solid, 0, 0, x, y, columns, rows, ink(colour));
    }

    /** Draws the start of the {@link #run} as part of a row. */
    void paintRun(int x, int y, int columns) {
        paint(run, 0, 0, x, y, columns, 1, OWN_COLOURS);
    }

    /**
     * Draws a box from a picture, in which it starts at an index and has its rows a stride apart: all at once where the
     * writer allows, or else a row at a time, or else byte by byte.
     */
    void paint(Bitmap picture, int index, int stride, int x, int y, int columns, int rows, int ink) {
        if (columns <= 0 || rows <= 0) {
            return;
        }
        if (canvas != null) {
            writer.pay(columns * rows);
            write(picture, index, stride, x, y, columns, rows, ink);
        } else if (writer.claim(Clip.address(x, y), Clip.address(x + columns - 1, y + rows - 1), columns * rows)) {
            write(picture, index, stride, x, y, columns, rows, ink);
        } else if (rows > 1) {
            for (int row = 0; row < rows; row++) {
                paint(picture, index + row * stride, stride, x, y + row, columns, 1, ink);
            }
        } else {
            for (int i = 0; i < columns; i++) {
                writeByte(picture, index + i, x + i, y, ink);
            }
        }
    }

    private void write(Bitmap picture, int index, int stride, int x, int y, int columns, int rows, int ink) {
        byte[] target = canvas == null ? writer.page() : canvas.colours;
        int first = y * clip.width + x;
        if (effects.none() && picture.equals(solid)) {
            WideWrites.fillBox(target, first, clip.width, columns, rows, (byte) ink);
            if (canvas != null) {
                WideWrites.fillBox(canvas.masks, first, clip.width, columns, rows, (byte) (ink == ERASE ? 0 : 0xFF));
            }
        } else if (effects.none() && ink == OWN_COLOURS) {
            WideWrites.overlay(target, first, clip.width, picture.colours, picture.masks, index, stride, columns, rows);
            if (canvas != null) {
                WideWrites.overlay(
                        canvas.masks, first, clip.width, picture.masks, picture.masks, index, stride, columns, rows);
            }
        } else {
            writeThroughEffects(picture, index, stride, x, y, columns, rows, ink);
        }
    }

    private void writeThroughEffects(
            Bitmap picture, int index, int stride, int x, int y, int columns, int rows, int ink) {
        byte[] target = canvas == null ? writer.page() : canvas.colours;
        boolean remapping = effects.remapping() && ink != ERASE;
        long inks = WideWrites.spread((byte) ink);
        for (int row = y; row < y + rows; row++, index += stride) {
            int address = row * clip.width + x;
            long pattern = effects.pattern(x, row);
            for (int i = 0; i < columns; i += 8) {
                long colours = ink == OWN_COLOURS ? load(picture.colours, index + i) : inks;
                long mask = load(picture.masks, index + i) & pattern & WideWrites.firstBytes(Math.min(8, columns - i));
                if (remapping) {
                    mask &= effects.visible(colours);
                    colours = effects.remapped(colours);
                }
                WideWrites.blend(target, address + i, colours, mask);
                if (canvas != null) {
                    WideWrites.blend(canvas.masks, address + i, ink == ERASE ? 0 : -1, mask);
                }
            }
        }
    }

    private void writeByte(Bitmap picture, int index, int x, int y, int ink) {
        long colour = ink == OWN_COLOURS ? picture.colours[index] : ink;
        long mask = picture.masks[index] & effects.pattern(x, y);
        if (effects.remapping()) {
            mask &= effects.visible(colour);
            colour = effects.remapped(colour);
        }
        if ((byte) mask == 0) {
            writer.skip();
        } else {
            writer.put(Clip.address(x, y), (byte) colour);
        }
    }
}
