package vblank.machine.raster;

import java.util.Arrays;
import vblank.api.Canvas;
import vblank.api.Sprite;
import vblank.machine.model.CartridgeFault;

/** A rasteriser that draws on a bitmap of its own. It uses the writer only to pay. */
final class CanvasRasteriser extends Rasteriser implements Canvas {
    final Bitmap bitmap;
    private final PageWriter writer;

    CanvasRasteriser(PageWriter writer, Bitmap bitmap) {
        super(writer, bitmap);
        this.writer = writer;
        this.bitmap = bitmap;
    }

    @Override
    public int width() {
        writer.call();
        return bitmap.width;
    }

    @Override
    public int height() {
        writer.call();
        return bitmap.height;
    }

    @Override
    public Sprite toSprite() {
        writer.call();
        writer.pay(bitmap.width * bitmap.height);
        int[] pixels = new int[bitmap.width * bitmap.height];
        Arrays.setAll(pixels, bitmap::get);
        return Sprite.of(bitmap.width, bitmap.height, pixels);
    }

    @Override
    public void fade(int rgb, double amount) {
        throw new CartridgeFault("Only the screen can fade. To darken a canvas, use shade");
    }

    @Override
    public String toString() {
        return bitmap.width + "x" + bitmap.height + " canvas";
    }
}
