package vblank.games.skirmish.view;

import java.util.ArrayList;
import java.util.List;
import vblank.api.LivePalette;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;

/** The tiles of the ground, in muted colours of their own so that the armies stand out. */
public final class GroundArt {
    /** Grass, light grass, dark grass, track, rut, leaf, light leaf, shadow, three stones, water, ripple, plank, lit grass. */
    private static final int[] RGB = {
        0x4F7F48, 0x5C8F50, 0x446F42, 0x7F7F52, 0x73734C, 0x1F5238, 0x32744A, 0x173429, 0x9BA0A0, 0x70767C, 0x484E58,
        0x24507A, 0x3F78A0, 0x8A6640, 0xB4D48C
    };

    private static final String LEGEND = ".',:;lLxRrqw~p*";
    private static final int FIRST_COLOUR = 16;

    static final int PALE_STONE = FIRST_COLOUR + LEGEND.indexOf('R');

    static final int LIT_GRASS = FIRST_COLOUR + LEGEND.indexOf('*');

    /** Added to a ground colour, gives the same colour under fog. */
    public static final int FOGGED = 16;

    private static final String ART = """
            .........................:::::::...ll......RR...wwwwwwww,,,,,,,,pppppppp
            ..........'.............::;:::::..lLLl....RRRr..wwwwwwwwxxxx,xxxpppppppp
            ...........'.'.......,..::::::::.lLLLll..RRRrrq.ww~~wwwwwwwwxwww;;;;;;;;
            ...........,,.......,...::::::;:.lLlllx..RRrrrq.wwwwwwwwwwwwwwwwpppppppp
            ........................::::::::lLlllLlxRRrrRrqqwwwwwwwwww~~wwwwpppppppp
            ..................'.....:;::::::llllllxxRrrrrqqqwwwww~~wwwwwwwww;;;;;;;;
            ..............,.........:::::::..xxppxx.rqrqqqqxwwwwwwwwwwwww~~wpppppppp
            .........................:::;:::..,xx,,..xxxxxx,wwwwwwwwwwwwwwwwpppppppp
            """;

    private static final int TRACK = 3;
    private static final int TREE = 4;
    private static final int ROCK = 5;
    private static final int WATER = 6;
    private static final int BANK = 7;
    private static final int BRIDGE = 8;

    /** Each tile comes in five shades, from full sight (0) through fog (2) to the unexplored (4). */
    static final int KINDS = BRIDGE + 1;

    static final int SHADES = 5;

    static final List<Sprite> TILES = tiles();

    private GroundArt() {}

    public static void installColours(LivePalette palette) {
        for (int i = 0; i < RGB.length; i++) {
            palette.set(FIRST_COLOUR + i, RGB[i]);
            // Three eighths of each part, and a little blue.
            palette.set(FIRST_COLOUR + FOGGED + i, (RGB[i] >> 3 & 0x1F1F1F) * 3 + 0x070A19);
        }
    }

    static int tileFor(Terrain terrain, int tile) {
        int scatter = (tile * 0x9E3779B1) >>> 29;
        return switch (terrain.cell(tile)) {
            case 'T' -> TREE;
            case '#' -> ROCK;
            case '~' -> tile < Grid.COLUMNS || terrain.cell(tile - Grid.COLUMNS) == '~' ? WATER : BANK;
            case '=' -> BRIDGE;
            case '.' -> scatter < TRACK ? scatter : 0;
            default -> TRACK;
        };
    }

    /** The colour of a map's cell on the minimap. Water and rocks stay bright under fog, to show the lie of the land. */
    static int colourOf(char cell, int shade) {
        char key = cell == 'T' ? 'x' : cell == '#' ? 'q' : cell == '~' ? 'w' : cell == '=' ? 'p' : ',';
        boolean fogged = shade > 0 && key != 'q' && key != 'w';
        return shade > 2 ? Palette.BLACK : FIRST_COLOUR + LEGEND.indexOf(key) + (fogged ? FOGGED : 0);
    }

    private static List<Sprite> tiles() {
        String art = ART.replace("\n", "");
        int size = Grid.TILE_PIXELS;
        int width = art.length() / size;
        List<Sprite> tiles = new ArrayList<>();
        for (int darkness = 0; darkness < SHADES; darkness++) {
            int[] pixels = new int[art.length()];
            for (int i = 0; i < pixels.length; i++) {
                // The odd shades are chequers of their neighbours.
                int level = (darkness + (i % width + i / width) % 2) / 2;
                boolean dot = i < width && i % size == 0;
                pixels[i] = level == 2
                        ? dot ? Palette.NAVY : Palette.BLACK
                        : FIRST_COLOUR + LEGEND.indexOf(art.charAt(i)) + level * FOGGED;
            }
            tiles.addAll(Sprite.of(width, size, pixels).sheet(size, size));
        }
        return List.copyOf(tiles);
    }
}
