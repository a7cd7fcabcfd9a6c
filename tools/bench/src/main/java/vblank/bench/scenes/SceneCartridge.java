package vblank.bench.scenes;

import vblank.api.Canvas;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** Draws a scene many times in each frame. The first two ints of save RAM say which scene and how often. */
@SuppressWarnings("NullAway.Init") // The console calls boot first.
public final class SceneCartridge implements Cartridge {
    private final Props props = new Props();
    private final Sprite[] sprites = props.sprites.toArray(new Sprite[0]);
    private final TileMap map = TileMap.of(props.tiles, Props.MAP_CELLS, Props.MAP_CELLS);
    private Canvas canvas;
    private DrawScene scene;
    private int pictures;

    @Override
    public void boot(Console console) {
        canvas = console.canvas(Screen.WIDTH, Screen.HEIGHT);
        for (int cell = 0; cell < props.cells.length; cell++) {
            map.set(cell % Props.MAP_CELLS, cell / Props.MAP_CELLS, props.cells[cell]);
        }
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // Save RAM holds only numbers.
    public void update(Console console) {
        scene = DrawScene.values()[console.memory().peekInt(Memory.SAVE)];
        pictures = console.memory().peekInt(Memory.SAVE + Integer.BYTES);
    }

    @Override
    public void draw(Screen screen) {
        for (int picture = 0; picture < pictures; picture++) {
            switch (scene) {
                case SPRITES -> sprites(screen);
                case MAP -> screen.map(map, -Props.scroll(picture), -Props.scroll(picture));
                case TEXT -> text(screen);
                case SHAPES -> shapes(screen);
                case ROTATED -> rotated(screen);
                case FLOOR -> floor(screen);
                case CANVAS -> canvas(screen);
            }
        }
    }

    private void sprites(Screen screen) {
        screen.clear(Props.PAPER);
        for (Props.Placed each : props.placed) {
            screen.sprite(sprites[each.sprite()], each.x(), each.y());
        }
    }

    private void rotated(Screen screen) {
        screen.clear(Props.PAPER);
        for (int i = 0; i < Props.FEW; i++) {
            screen.spriteRotated(props.large, props.placed[i].x(), props.placed[i].y(), Props.angle(i), 1);
        }
    }

    private void floor(Screen screen) {
        for (Props.Row row : props.floor) {
            screen.texturedLine(
                    props.ground, 0, row.y(), Screen.WIDTH - 1, row.y(), row.u(), row.v(), row.du(), row.dv());
        }
    }

    private void canvas(Screen screen) {
        canvas.clear(Sprite.TRANSPARENT);
        for (int i = 0; i < Props.FEW; i++) {
            canvas.sprite(sprites[props.placed[i].sprite()], props.placed[i].x(), props.placed[i].y());
        }
        screen.clear(Props.PAPER);
        screen.canvas(canvas, 0, 0);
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
}
