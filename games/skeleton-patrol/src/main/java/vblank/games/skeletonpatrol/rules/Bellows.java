package vblank.games.skeletonpatrol.rules;

import vblank.kit.Metronome;

/** The furnace's idea. While it can see a hero, it keeps lighting fires under her feet. */
public final class Bellows extends Actor {
    private static final double SIGHT = 84;

    private final Metronome breath = new Metronome(2.6);

    Bellows(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
        dungeon.maze.setHeight(x, y, Maze.LOW);
    }

    @Override
    public void update(double elapsed) {
        if (!sees(nearestHero(), SIGHT) || breath.update(elapsed) == 0) return;
        for (Hero hero : dungeon.heroes) {
            if (hero.fate() == Hero.Fate.PLAYING && sees(hero, SIGHT)) world().add(new Fire(dungeon, hero.x, hero.y));
        }
    }

    /** From 0 just after a fire to 1 at the next. */
    public double charge() {
        return breath.progress();
    }
}
