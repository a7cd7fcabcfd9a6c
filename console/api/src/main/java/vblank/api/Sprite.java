package vblank.api;

/** A picture that never changes. */
public final class Sprite {
    /** What {@link #pixel} gives where the sprite is see-through. */
    public static final int TRANSPARENT = -1;

    private final int width;
    private final int height;
    private final int[] pixels;

    private Sprite(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** A sprite from palette indices or {@link #TRANSPARENT}, row by row. */
    public static Sprite of(int width, int height, int[] pixels) {
        return new Sprite(width, height, pixels.clone());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }
}
