package vblank.parts;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.harness.TestConsole;
import vblank.kit.SceneStack;

/** A game that is only a stack of scenes, and notes what is chosen in them. */
final class Bench implements Cartridge, AutoCloseable {
    final SceneStack scenes = new SceneStack();
    final List<String> done = new ArrayList<>();
    final TestConsole player = TestConsole.of(this);
    Console console;

    Bench() {
        this(new byte[0]);
    }

    Bench(byte[] save) {
        player.saveRam(save).run(1);
    }

    Runnable note(String what) {
        return () -> done.add(what);
    }

    Bench tap(Button... buttons) {
        for (Button button : buttons) player.tap(button).run(3);
        return this;
    }

    Bench click(int x, int y) {
        player.mouse(x, y).tap(MouseButton.LEFT).run(3);
        return this;
    }

    @Override
    public void boot(Console console) {
        this.console = console;
    }

    @Override
    public void update(Console console) {
        scenes.update(console);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.FOREST);
        scenes.draw(screen);
    }

    @Override
    public void close() {
        player.close();
    }
}
