package vblank.bench.scenes;

/** The pictures. */
public enum DrawScene {
    SPRITES("clear and 1,000 8x8 sprites with transparency", 10),
    MAP("a scrolled tile map", 4),
    TEXT("clear and a screen of text", 4),
    SHAPES("clear and 500 mixed shapes", 4),
    ROTATED("clear and 100 rotated 32x32 sprites", 4),
    FLOOR("a full-screen textured floor", 4),
    CANVAS("100 sprites on an erased canvas, drawn over a clear", 4);

    public final String title;
    public final int target;

    DrawScene(String title, int target) {
        this.title = title;
        this.target = target;
    }
}
