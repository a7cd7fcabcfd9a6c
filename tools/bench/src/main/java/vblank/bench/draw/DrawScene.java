package vblank.bench.draw;

/** The four pictures. */
public enum DrawScene {
    SPRITES("clear and 1,000 8x8 sprites with transparency", 15),
    MAP("a scrolled tile map", 4),
    TEXT("clear and a screen of text", 4),
    SHAPES("clear and 500 mixed shapes", 4);

    final String title;
    final int target;

    DrawScene(String title, int target) {
        this.title = title;
        this.target = target;
    }
}
