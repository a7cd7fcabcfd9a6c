package vblank.games.skeletonpatrol;

import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.SceneStack;

/** The cartridge: four floors of skeletons, statues and loot, with a king at the bottom. */
public final class SkeletonPatrol implements Cartridge {
    final SceneStack scenes = new SceneStack();

    @Override
    public void boot(Console console) {
        Game.of(console, scenes).showTitle();
    }

    @Override
    public void update(Console console) {
        scenes.update(console);
    }

    @Override
    public void draw(Screen screen) {
        scenes.draw(screen);
    }
}
