package vblank.games.skirmish;

import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.SceneStack;

/** The cartridge: a real-time strategy battle against the computer. */
public final class Skirmish implements Cartridge {
    final SceneStack scenes = new SceneStack();

    @SuppressWarnings("NullAway.Init") // boot sets it
    private Session session;

    /** Makes the game, switched off. */
    public Skirmish() {}

    @Override
    public void boot(Console console) {
        session = new Session(console, scenes);
        scenes.push(new TitleScene(session));
    }

    @Override
    public void update(Console console) {
        session.pointer.update(console.input());
        scenes.update(console);
    }

    @Override
    public void draw(Screen screen) {
        scenes.draw(screen);
    }
}
