package vblank.games.skirmish;

import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.games.skirmish.view.GroundArt;
import vblank.kit.SceneStack;

/** The cartridge: a real-time strategy battle against the computer. */
public final class Skirmish implements Cartridge {
    final SceneStack scenes = new SceneStack();
    private final Pointer pointer = new Pointer();

    /** Makes the game, switched off. */
    public Skirmish() {}

    @Override
    public void boot(Console console) {
        GroundArt.installColours(console.memory());
        scenes.push(new TitleScene(new Session(console, scenes, pointer, new Records(console.memory()))));
    }

    @Override
    public void update(Console console) {
        pointer.update(console.input());
        scenes.update(console);
    }

    @Override
    public void draw(Screen screen) {
        scenes.draw(screen);
    }
}
