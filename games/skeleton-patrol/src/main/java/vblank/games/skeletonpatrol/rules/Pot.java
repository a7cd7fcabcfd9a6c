package vblank.games.skeletonpatrol.rules;

/** In the way until it is smashed. The worse off the hero is, the likelier it is to hold a heart. */
public final class Pot extends Actor {
    Pot(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
        dungeon.maze.setHeight(x, y, Maze.LOW);
    }

    @Override
    public void update(double elapsed) {
        // A pot only waits.
    }

    @Override
    boolean strike(Actor by) {
        remove();
        dungeon.maze.setHeight(x, y, Maze.OPEN);
        boolean heart = dungeon.random.nextInt(Hero.HEARTS + 1) > nearestHero().hearts();
        Loot.drop(this, heart ? Loot.Kind.HEART : Loot.Kind.COIN);
        dungeon.announce(new Event.PotSmashed(x, y));
        return true;
    }
}
