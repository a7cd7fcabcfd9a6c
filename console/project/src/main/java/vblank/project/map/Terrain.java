package vblank.project.map;

import java.awt.Point;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vblank.project.art.Brush;
import vblank.project.art.Grid;
import vblank.project.map.Node.Part;

/**
 * Paints one terrain of a Tiled terrain set, and chooses the tiles around it so that the edges join. Each tile has a
 * terrain's number, or 0, at eight places: its top side, its top right corner, and on clockwise.
 */
public final class Terrain implements Brush {
    private static final int PLACES = 8;
    private static final int[] ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] BARE = new int[PLACES];

    private final String name;
    private final String type;
    private final int number;

    /** The tile that stands for it. It is also the one for a lone cell, which Tiled has no other way to mark. */
    private final int symbol;

    private final Map<Integer, int[]> tiles = new LinkedHashMap<>();

    Terrain(Node set, int number, int firstGid) {
        Node terrain = set.all(Part.TERRAIN).get(number - 1);
        name = terrain.get("name");
        type = set.get("type");
        this.number = number;
        for (Node tile : set.all(Part.TERRAIN_TILE)) {
            if (tile.get("wangid").matches("\\d{1,3}(,\\d{1,3}){7}")) {
                int[] places = Arrays.stream(tile.get("wangid").split(","))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                tiles.put(firstGid + tile.whole("tileid"), places);
            }
        }
        symbol = terrain.whole("tile") < 0 ? Grid.EMPTY : firstGid + terrain.whole("tile");
        if (symbol != Grid.EMPTY && !type.equals("corner")) tiles.putIfAbsent(symbol, BARE);
    }

    public String name() {
        return name;
    }

    @Override
    public void paint(Grid grid, BitSet cells, Point origin) {
        join(grid, cells, true);
    }

    @Override
    public Brush eraser() {
        return (grid, cells, origin) -> join(grid, cells, false);
    }

    private void join(Grid grid, BitSet cells, boolean adding) {
        Grid before = grid.copy();
        var near = (BitSet) cells.clone();
        cells.stream()
                .forEach(cell -> IntStream.range(0, PLACES)
                        .map(place -> neighbour(grid, cell, place))
                        .filter(other -> other >= 0)
                        .forEach(near::set));
        // Beyond the edge of the map the terrain goes on, so the ground has no rim there.
        IntPredicate inside = cell -> cell < 0 || (cells.get(cell) ? adding : holds(before.cells()[cell]));
        Map<String, Integer> chosen = new HashMap<>();
        near.stream().forEach(cell -> {
            int old = before.cells()[cell];
            Optional<int[]> wanted =
                    type.equals("corner") ? corners(grid, cells, cell, old, adding) : sides(grid, inside, cell);
            if (wanted.isEmpty()) {
                if (cells.get(cell)) grid.cells()[cell] = Grid.EMPTY;
            } else if (!Arrays.equals(wanted.get(), tiles.get(old))) {
                grid.cells()[cell] =
                        chosen.computeIfAbsent(Arrays.toString(wanted.get()), key -> nearest(wanted.get()));
            }
        });
    }

    /** A corner takes the terrain if any painted cell touches it. Empty if the cell is not to hold this set's tile. */
    private Optional<int[]> corners(Grid grid, BitSet painted, int cell, int old, boolean adding) {
        if (!painted.get(cell) && old != Grid.EMPTY && !tiles.containsKey(old)) return Optional.empty();
        int[] wanted = tiles.getOrDefault(old, BARE).clone();
        for (int corner = 1; corner < PLACES; corner += 2) {
            boolean touched = IntStream.rangeClosed(corner - 1, corner + 1)
                    .map(place -> neighbour(grid, cell, place % PLACES))
                    .anyMatch(other -> other >= 0 && painted.get(other));
            if (touched || painted.get(cell)) wanted[corner] = adding ? number : 0;
        }
        return Optional.of(wanted);
    }

    /** A side has the terrain if the cell beyond it has, and a corner if all three around it have. */
    private Optional<int[]> sides(Grid grid, IntPredicate inside, int cell) {
        if (!inside.test(cell)) return Optional.empty();
        int[] wanted = new int[PLACES];
        for (int place = 0; place < PLACES; place += type.equals("edge") ? 2 : 1) {
            boolean joined = IntStream.rangeClosed(place - place % 2, place + place % 2)
                    .allMatch(each -> inside.test(neighbour(grid, cell, each % PLACES)));
            wanted[place] = joined ? number : 0;
        }
        return Optional.of(wanted);
    }

    private boolean holds(int gid) {
        return tiles.containsKey(gid)
                && (gid == symbol
                        || Arrays.stream(tiles.getOrDefault(gid, BARE)).anyMatch(at -> at == number));
    }

    /**
     * The first tile that fits best. A set may lack some, as a 3x3 block lacks a ledge one tile thick. Then a wrong
     * side counts for more than a wrong corner, and the top for most, because that is where things stand.
     */
    private int nearest(int[] wanted) {
        boolean byCorners = type.equals("corner");
        if (Arrays.equals(wanted, BARE) && byCorners) return Grid.EMPTY;
        int best = Grid.EMPTY;
        int least = Integer.MAX_VALUE;
        for (Map.Entry<Integer, int[]> tile : tiles.entrySet()) {
            int wrong = IntStream.range(0, PLACES)
                    .filter(place -> tile.getValue()[place] != wanted[place])
                    .map(place -> wanted[place] == number ? 16 : place == 0 ? 12 : place % 2 == 0 ? 8 : 2)
                    .sum();
            if (wrong < least && (byCorners || holds(tile.getKey()))) {
                least = wrong;
                best = tile.getKey();
            }
        }
        return best;
    }

    /** The cell beyond a place, or -1 outside the map. */
    private static int neighbour(Grid grid, int cell, int place) {
        int x = cell % grid.width() + ACROSS[place];
        int y = cell / grid.width() + DOWN[place];
        return grid.contains(x, y) ? y * grid.width() + x : -1;
    }
}
