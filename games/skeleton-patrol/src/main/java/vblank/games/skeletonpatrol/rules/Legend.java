package vblank.games.skeletonpatrol.rules;

import java.util.List;

/** Turns the marks of a floor plan into entities. The plans are in {@code assets/}. */
final class Legend {
    /** The most cells that a patrol goes either way from its mark. */
    private static final int BEAT = 4;

    private Legend() {}

    static Hero hero(Dungeon dungeon) {
        for (int row = 0; row < dungeon.maze.rows(); row++) {
            int column = dungeon.maze.row(row).indexOf('@');
            if (column >= 0) return new Hero(dungeon, Maze.centre(column), Maze.centre(row), dungeon.pack.hearts());
        }
        throw new IllegalArgumentException("The floor plan has no hero. Put an @ where she starts");
    }

    static void populate(Dungeon dungeon) {
        // Furniture comes first, because patrols turn round at it.
        for (String marks : List.of("><oOfCDTX^)(nu$*+k", "svrgGKbwZ")) {
            for (int row = 0; row < dungeon.maze.rows(); row++) {
                String line = dungeon.maze.row(row);
                for (int index = 0; index < marks.length(); index++) {
                    char mark = marks.charAt(index);
                    for (int column = line.indexOf(mark); column >= 0; column = line.indexOf(mark, column + 1)) {
                        dungeon.world.add(actor(dungeon, mark, Maze.centre(column), Maze.centre(row)));
                    }
                }
            }
        }
    }

    private static Actor actor(Dungeon dungeon, char mark, double x, double y) {
        return switch (mark) {
            case '>' -> Statue.left(dungeon, x, y);
            case '<' -> Statue.right(dungeon, x, y);
            case 'o' -> new Pot(dungeon, x, y);
            case 'O' -> new Keg(dungeon, x, y);
            case 'f' -> new Bellows(dungeon, x, y);
            case ')' -> new Current(dungeon, x, y, Facing.RIGHT);
            case '(' -> new Current(dungeon, x, y, Facing.LEFT);
            case 'n' -> new Current(dungeon, x, y, Facing.UP);
            case 'u' -> new Current(dungeon, x, y, Facing.DOWN);
            case 'C' -> new Chest(dungeon, x, y);
            case 'D' -> new Door(dungeon, x + Maze.CELL / 2.0, y);
            case 'T' -> new Torch(dungeon, x, y);
            case 'X' -> new Exit(dungeon, x, y);
            case '^' -> new Spikes(dungeon, x, y);
            case '$' -> new Loot(dungeon, x, y, Loot.Kind.COIN);
            case '*' -> new Loot(dungeon, x, y, Loot.Kind.GEM);
            case '+' -> new Loot(dungeon, x, y, Loot.Kind.HEART);
            case 'k' -> new Loot(dungeon, x, y, Loot.Kind.KEY);
            case 's' -> new Skeleton(dungeon, Enemy.Kind.SKELETON, route(dungeon.maze, x, y, Facing.RIGHT));
            case 'v' -> new Skeleton(dungeon, Enemy.Kind.SKELETON, route(dungeon.maze, x, y, Facing.DOWN));
            case 'g' -> new Guard(dungeon, Enemy.Kind.GUARD, route(dungeon.maze, x, y, Facing.RIGHT));
            case 'G' -> new Guard(dungeon, Enemy.Kind.GUARD, route(dungeon.maze, x, y, Facing.DOWN));
            case 'K' -> new Guard(dungeon, Enemy.Kind.CAPTAIN, route(dungeon.maze, x, y, Facing.RIGHT));
            case 'r' -> new Restless(dungeon, x, y);
            case 'b' -> new Bat(dungeon, x, y);
            case 'w' -> new Warlock(dungeon, x, y);
            case 'Z' -> new King(dungeon, x, y);
            default -> throw new IllegalArgumentException("No entity has the mark " + mark);
        };
    }

    private static Route route(Maze maze, double x, double y, Facing way) {
        double back = room(maze, x, y, -way.dx, -way.dy);
        double on = room(maze, x, y, way.dx, way.dy);
        return new Route(x - back * way.dx, y - back * way.dy, way, back + on, back);
    }

    private static double room(Maze maze, double x, double y, int dx, int dy) {
        int far = Maze.CELL;
        while (far <= BEAT * Maze.CELL && maze.heightAt(x + far * dx, y + far * dy) == Maze.OPEN) far += Maze.CELL;
        return far - Maze.CELL;
    }
}
