package vblank.games.skirmish.view;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Memory;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;

/** The tiles of the ground, in muted colours of their own so that the armies stand out. */
public final class GroundArt {
    /** Grass, light grass, dark grass, track, rut, leaf, light leaf, shadow, three stones, water, ripple, plank. */
    private static final int[] RGB = {
        0x4F7F48, 0x5C8F50, 0x446F42, 0x7F7F52, 0x73734C, 0x1F5238, 0x32744A,
        0x173429, 0x9BA0A0, 0x70767C, 0x484E58, 0x24507A, 0x3F78A0, 0x8A6640
    };

    private static final String LEGEND = ".',:;lLxRrqw~p";
    private static final int FIRST_COLOUR = 16;

    static final int PALE_STONE = FIRST_COLOUR + LEGEND.indexOf('R');

    /** Added to a ground colour, gives the same colour under fog. */
    static final int FOGGED = 16;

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

    /** Added to a tile's number, gives the same tile at the edge of the fog. */
    static final int HAZY = BRIDGE + 1;

    /** Added to a tile's number, gives the same tile under fog. */
    static final int DARK = 2 * HAZY;

    static final List<Sprite> TILES = tiles();

    private GroundArt() {}

    public static void installColours(Memory memory) {
        int[] night = {6, 9, 24};
        for (int i = 0; i < RGB.length; i++) {
            for (int part = 0; part < 3; part++) {
                int level = RGB[i] >> (16 - 8 * part) & 0xFF;
                memory.poke(Memory.PALETTE + 3 * (FIRST_COLOUR + i) + part, level);
                memory.poke(Memory.PALETTE + 3 * (FIRST_COLOUR + FOGGED + i) + part, level * 3 / 8 + night[part]);
            }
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

    /** The colour of a map's cell on the minimap. */
    static int colourOf(char cell) {
        char key = cell == 'T' ? 'x' : cell == '#' ? 'q' : cell == '~' ? 'w' : cell == '=' ? 'p' : ',';
        return FIRST_COLOUR + LEGEND.indexOf(key);
    }

    private static List<Sprite> tiles() {
        String art = ART.replace("\n", "");
        int size = Grid.TILE_PIXELS;
        int width = art.length() / size;
        List<Sprite> tiles = new ArrayList<>();
        for (int darkness = 0; darkness < 3; darkness++) {
            int[] pixels = new int[art.length()];
            for (int i = 0; i < pixels.length; i++) {
                boolean fogged = darkness > (i % width + i / width) % 2;
                pixels[i] = FIRST_COLOUR + LEGEND.indexOf(art.charAt(i)) + (fogged ? FOGGED : 0);
            }
            tiles.addAll(Sprite.of(width, size, pixels).sheet(size, size));
        }
        return List.copyOf(tiles);
    }
}
