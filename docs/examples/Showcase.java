import java.util.List;
import java.util.function.IntBinaryOperator;
import vblank.api.*;

/** Four drawing effects; Left and Right choose one. Play it with: vblank play Showcase.java */
public class Showcase implements Cartridge {
    static final String[] TITLES = {"Perspective floor", "Raycaster", "Rotozoom", "Dithered light"};
    static final Sprite BRICKS = Sprite.art("""
            9999994199999941
            9444444194444441
            9444444194444441
            1111111111111111
            9941999999419999
            4441944444419444
            4441944444419444
            1111111111111111
            """);
    static final Sprite GRASS = pattern(32, (x, y) -> (x / 16 + y / 16) % 2 == 0 ? Palette.GREEN : Palette.FOREST);
    static final Sprite RINGS = pattern(32, (x, y) -> {
        int ring = (int) Math.hypot(x - 15.5, y - 15.5) / 3;
        return ring < 5 ? Palette.cube(5, 5 - ring, ring / 2) : Palette.cube(1, 0, 2);
    });
    static final Sprite SHIP = Sprite.art("""
            ....7....
            ...7d6...
            ...7c6...
            ..77666..
            8.77666.8
            877766668
            87.555.68
            ...9a9...
            """);
    static final TileMap ROOM = TileMap.art(List.of(BRICKS), """
            #########
            #.......#
            #.......#
            #...#...#
            #..###..#
            #...#...#
            #.......#
            ##.....##
            #########
            """, "#");

    Canvas darkness;
    int[] shadow;
    int effect;
    double time;

    @Override
    public void boot(Console console) {
        darkness = console.canvas(Screen.WIDTH, Screen.HEIGHT);
        shadow = console.palette().shades(0x000010, 0.45);
    }

    @Override
    public void update(Console console) {
        time += console.elapsed();
        int step = console.input().pressed(Button.RIGHT) ? 1 : console.input().pressed(Button.LEFT) ? -1 : 0;
        if (step != 0) {
            effect = Math.floorMod(effect + step, TITLES.length);
            time = 0;
        }
    }

    @Override
    public void draw(Screen screen) {
        screen.fade(0x000000, 1 - 3 * time);
        switch (effect) {
            case 0 -> floor(screen);
            case 1 -> raycaster(screen);
            case 2 -> rotozoom(screen);
            default -> light(screen);
        }
        screen.shade(0, 109, Screen.WIDTH, 11, shadow);
        screen.centredText("◀ " + TITLES[effect] + " ▶", 80, 111, Palette.WHITE);
    }

    /** Each row of the screen is a straight line on the ground, further away the nearer it is to the horizon. */
    void floor(Screen screen) {
        double cos = Math.cos(0.5 * Math.sin(time / 2));
        double sin = Math.sin(0.5 * Math.sin(time / 2));
        screen.clear(Palette.BLUE);
        for (int y = 30; y < Screen.HEIGHT; y++) {
            double size = 24.0 / (y - 27); // texels to a pixel
            double u = 80 * size * (sin - cos) - 60 * Math.cos(time / 2);
            double v = -80 * size * (cos + sin) - 60 * time;
            screen.dither((y - 29) / 16.0);
            screen.texturedLine(GRASS, 0, y, 159, y, u, v, size * cos, size * sin);
        }
        screen.spriteRotated(SHIP, 80, 80, 0.4 * Math.cos(time / 2), 3);
    }

    /** For each column, a ray crosses the grid a line at a time until it meets a wall. */
    void raycaster(Screen screen) {
        double cos = Math.cos(time / 3 + 2.2);
        double sin = Math.sin(time / 3 + 2.2);
        double eyeX = 4.5 + 2.6 * Math.cos(time / 3);
        double eyeY = 4.5 + 2.6 * Math.sin(time / 3);
        screen.fillRect(0, 0, Screen.WIDTH, 60, Palette.NAVY);
        screen.fillRect(0, 60, Screen.WIDTH, 60, Palette.SLATE);
        for (int x = 0; x < Screen.WIDTH; x++) {
            double rayX = cos - sin * (x - 79.5) / 100;
            double rayY = sin + cos * (x - 79.5) / 100;
            int column = (int) eyeX;
            int row = (int) eyeY;
            double distance;
            boolean side;
            do {
                double toColumn = Math.abs((column + (rayX > 0 ? 1 : 0) - eyeX) / rayX);
                double toRow = Math.abs((row + (rayY > 0 ? 1 : 0) - eyeY) / rayY);
                side = toColumn < toRow;
                distance = Math.min(toColumn, toRow);
                if (side) column += rayX > 0 ? 1 : -1;
                else row += rayY > 0 ? 1 : -1;
            } while (ROOM.get(column, row) == TileMap.EMPTY);
            int half = (int) (50 / distance);
            double u = 24 * (side ? eyeY + distance * rayY : eyeX + distance * rayX);
            double dv = 24 * distance / 100;
            screen.texturedLine(BRICKS, x, 60 - half, x, 59 + half, u, 12 - (half - 0.5) * dv, 0, dv);
            if (side) screen.shade(x, 60 - half, 1, 2 * half, shadow);
        }
    }

    void rotozoom(Screen screen) {
        double du = Math.cos(time / 2) * (1 + 0.6 * Math.sin(time));
        double dv = Math.sin(time / 2) * (1 + 0.6 * Math.sin(time));
        for (int y = 0; y < Screen.HEIGHT; y++) {
            screen.texturedLine(RINGS, 0, y, 159, y, -80 * du - (y - 60) * dv, -80 * dv + (y - 60) * du, du, dv);
        }
    }

    /** The scene is drawn in full, then covered by a black canvas with a soft hole in it. */
    void light(Screen screen) {
        for (int y = 0; y < Screen.HEIGHT; y++) {
            screen.texturedLine(BRICKS, 0, y, 159, y, 0, y, 1, 0);
        }
        int x = (int) (80 + 45 * Math.sin(time));
        int y = (int) (55 + 20 * Math.sin(1.7 * time));
        screen.spriteRotated(SHIP, x, y, time, 2);
        darkness.dither(1);
        darkness.clear(Palette.BLACK);
        for (int ring = 1; ring <= 5; ring++) {
            darkness.dither(ring * ring / 25.0);
            darkness.fillCircle(x, y, 62 - 7 * ring, Sprite.TRANSPARENT);
        }
        screen.canvas(darkness, 0, 0);
    }

    static Sprite pattern(int side, IntBinaryOperator colour) {
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = colour.applyAsInt(i % side, i / side);
        }
        return Sprite.of(side, side, pixels);
    }
}
