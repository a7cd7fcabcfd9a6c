package vblank.bench.draw;

import vblank.api.Screen;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** One library's way to draw the pictures. */
interface Painter extends AutoCloseable {
    /** Draws a scene this many times. A map scrolls from one picture to the next. */
    void paint(DrawScene scene, int pictures);

    /** A pixel of the last picture, as 0xRRGGBB. */
    int colour(int x, int y);

    @Override
    void close();

    /** Something that draws one tile, for the libraries that have no tile maps. */
    interface TileDrawer {
        void draw(int tile, int x, int y);
    }

    /** Visits the tiles that are in view, and no others. */
    static void tilesInView(Props props, int scroll, TileDrawer drawer) {
        for (int row = scroll / Props.SIDE; row * Props.SIDE < scroll + Screen.HEIGHT; row++) {
            for (int column = scroll / Props.SIDE; column * Props.SIDE < scroll + Screen.WIDTH; column++) {
                drawer.draw(
                        props.cells[row * Props.MAP_CELLS + column],
                        column * Props.SIDE - scroll,
                        row * Props.SIDE - scroll);
            }
        }
    }
}
