package vblank.games.slapring;

import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.Scene;
import vblank.kit.SceneStack;

/** The cartridge: a stack of scenes, with the title at the bottom. */
public final class SlapRing implements Cartridge {
    private final SceneStack scenes = new SceneStack();

    /** Makes the game, which opens on its title. */
    public SlapRing() {}

    @Override
    public void boot(Console console) {
        scenes.push(new TitleScene(scenes, console));
    }

    @Override
    public void update(Console console) {
        scenes.update(console);
    }

    @Override
    public void draw(Screen screen) {
        scenes.draw(screen);
    }

    Scene scene() {
        return scenes.top();
    }
}
