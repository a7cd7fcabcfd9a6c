package vblank.games.skeletonpatrol.view;

import java.util.stream.IntStream;
import vblank.api.Assets;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.games.skeletonpatrol.rules.Maze;

/**
 * The walls and floor, and the light on them. {@code assets/palette.hex} has the same inks at each level of light. The
 * map is drawn in shadow, and a pool of light moves the pixels in a disc up a level.
 */
final class Scenery {
    static final int HALF_LIT = 1;
    static final int LIT = 2;

    /** The inks of {@code assets/tiles.txt}, in the order that each level of each theme has them in the palette. */
    private static final String INKS = "kabcdefgrqsuw";

    /** The tiles: rock, three walls and high bricks; four flagstones and a shaded one; carpet; a pool and its bank. */
    private static final String TILES = " #FBW0123_=~-";

    private static final String FLAGSTONES = "00100020010003001000001";
    private static final int NAMED_COLOURS = 16;

    /** The size of the steps in the rim of a light. */
    private static final int GRAIN = 2;

    private final TileMap map;

    /** For each level, the table that brings the level below up to it. */
    private final int[][] brighter = new int[LIT + 1][];

    private final int rock;
    private final Sprite chart;

    Scenery(Assets assets, Maze maze, int theme) {
        rock = NAMED_COLOURS + theme * (LIT + 1) * INKS.length();
        String cells = dress(maze);
        int inks = INKS.length();
        Sprite tiles = Sprite.art(
                assets.text("tiles.txt"),
                INKS,
                IntStream.range(rock, rock + inks).toArray());
        map = TileMap.art(tiles.sheet(Maze.CELL, Maze.CELL), cells, TILES);
        for (int level = HALF_LIT; level <= LIT; level++) {
            int below = rock + (level - 1) * inks;
            brighter[level] = IntStream.range(0, below + inks)
                    .map(ink -> ink < below ? ink : ink + inks)
                    .toArray();
        }
        chart = Sprite.art(
                cells.replaceAll("[0-3_=]", "f").replaceAll("[~-]", "p").replaceAll("[#FBW]", "."),
                "fp",
                Palette.SLATE,
                Palette.BLUE);
    }

    /** The floor at a pixel a cell. */
    Sprite chart() {
        return chart;
    }

    void drawInShadow(Screen screen) {
        screen.clear(rock);
        screen.map(map, 0, 0);
    }

    /** Lights a disc round a point. */
    void light(Screen screen, int level, int x, int y, int radius) {
        int top = -radius;
        while (top < radius) {
            int half = halfWidth(radius, top);
            int bottom = top + GRAIN;
            while (bottom < radius && halfWidth(radius, bottom) == half) bottom += GRAIN;
            screen.shade(x - half, y + top, 2 * half, bottom - top, brighter[level]);
            top = bottom;
        }
    }

    private static int halfWidth(int radius, int row) {
        int middle = row + GRAIN / 2;
        return GRAIN * (int) Math.round(Math.sqrt(radius * radius - middle * middle) / GRAIN);
    }

    /** Picks a tile for each cell of the plan, by what is above and below it. */
    private static String dress(Maze maze) {
        char[] rock = " ".repeat(maze.columns()).toCharArray();
        StringBuilder cells = new StringBuilder();
        char[] above = rock;
        for (int row = 0; row < maze.rows(); row++) {
            char[] marks = maze.row(row).toCharArray();
            char[] below = row + 1 < maze.rows() ? maze.row(row + 1).toCharArray() : rock;
            char[] tiles = marks.clone();
            for (int column = 0; column < marks.length; column++) {
                switch (marks[column]) {
                    case ' ', 'B', 'W', '=' -> {}
                    case '#', 'T' -> tiles[column] = isWall(below[column]) ? '#' : 'F';
                    case '~' -> tiles[column] = above[column] == '~' ? '~' : '-';
                    default -> tiles[column] = ground(above[column], column, row);
                }
            }
            cells.append(tiles).append('\n');
            above = marks;
        }
        return cells.toString();
    }

    /** The floor, also under an entity's mark: carpet runs on, and a wall casts a shadow. */
    private static char ground(char above, int column, int row) {
        if (isWall(above)) return '_';
        return above == '=' ? '=' : FLAGSTONES.charAt((column * 7 + row * row * 5) % FLAGSTONES.length());
    }

    private static boolean isWall(char mark) {
        return mark == '#' || mark == ' ' || mark == 'T' || mark == 'B';
    }
}
