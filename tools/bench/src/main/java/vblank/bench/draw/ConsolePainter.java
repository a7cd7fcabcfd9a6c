package vblank.bench.draw;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** Draws through {@link Screen}, as a cartridge does. */
final class ConsolePainter implements Painter {
    private final Props props = new Props();
    private final Sprite[] sprites = props.sprites.toArray(Sprite[]::new);
    private final TileMap map = TileMap.of(props.tiles, Props.MAP_CELLS, Props.MAP_CELLS);
    private final Easel easel = new Easel(this::draw);
    private DrawScene scene = DrawScene.SPRITES;
    private int pictures;

    ConsolePainter() {
        for (int cell = 0; cell < props.cells.length; cell++) {
            map.set(cell % Props.MAP_CELLS, cell / Props.MAP_CELLS, props.cells[cell]);
        }
    }

    @Override
    public void paint(DrawScene scene, int pictures) {
        this.scene = scene;
        this.pictures = pictures;
        easel.drawFrame();
    }

    private void draw(Screen screen) {
        for (int picture = 0; picture < pictures; picture++) {
            switch (scene) {
                case SPRITES -> sprites(screen);
                case MAP -> screen.map(map, -Props.scroll(picture), -Props.scroll(picture));
                case TEXT -> text(screen);
                case SHAPES -> shapes(screen);
            }
        }
    }

    private void sprites(Screen screen) {
        screen.clear(Props.PAPER);
        for (Props.Placed each : props.placed) {
            screen.sprite(sprites[each.sprite()], each.x(), each.y());
        }
    }

    private void text(Screen screen) {
        screen.clear(Props.PAPER);
        for (int line = 0; line < props.lines.length; line++) {
            screen.text(props.lines[line], 0, line * Screen.LINE_HEIGHT, Props.INK);
        }
    }

    private void shapes(Screen screen) {
        screen.clear(Props.PAPER);
        for (Props.Shape s : props.shapes) {
            switch (s.kind()) {
                case LINE -> screen.line(s.x(), s.y(), s.x() + s.width(), s.y() + s.height(), s.colour());
                case RECT -> screen.rect(s.x(), s.y(), s.width(), s.height(), s.colour());
                case FILLED_RECT -> screen.fillRect(s.x(), s.y(), s.width(), s.height(), s.colour());
                case CIRCLE -> screen.circle(s.x(), s.y(), s.width() / 2, s.colour());
                case FILLED_CIRCLE -> screen.fillCircle(s.x(), s.y(), s.width() / 2, s.colour());
            }
        }
    }

    @Override
    public int colour(int x, int y) {
        return Palette.rgb(easel.frame()[y * Screen.WIDTH + x] & 0xFF);
    }

    @Override
    public void close() {
        easel.close();
    }
}
