package vblank.project.map;

import vblank.api.Tile;
import vblank.project.art.Grid;
import vblank.project.art.Pose;

/** Tiled's "global ID" of a tile: its number counted from 1 through all the tile sets, with three flips on top. */
public final class Gid {
    private static final int ACROSS = 1 << 31;
    private static final int DOWN = 1 << 30;

    /** Swaps x and y, before the other two. */
    private static final int DIAGONAL = 1 << 29;

    private Gid() {}

    /** Without its flips. */
    public static int plain(int gid) {
        return gid & 0x0FFFFFFF;
    }

    /** Flips or turns a block of tiles, and each tile in it. */
    public static Grid pose(Grid tiles, Pose pose) {
        return tiles.posed(pose)
                .map(gid -> gid == Grid.EMPTY
                        ? gid
                        : switch (pose) {
                            case FLIP_ACROSS -> gid ^ ACROSS;
                            case FLIP_DOWN -> gid ^ DOWN;
                            case TURN ->
                                ((gid & ~(ACROSS | DOWN)) ^ DIAGONAL) | (~gid & DOWN) << 1 | (gid & ACROSS) >>> 1;
                        });
    }

    static Tile look(Tile tile, int gid) {
        Tile look = (gid & DIAGONAL) == 0 ? tile : tile.posed(true, 3);
        look = (gid & ACROSS) == 0 ? look : look.posed(true, 0);
        return (gid & DOWN) == 0 ? look : look.posed(true, 2);
    }
}
