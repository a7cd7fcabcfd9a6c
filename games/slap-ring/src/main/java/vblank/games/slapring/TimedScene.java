package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.kit.Metronome;
import vblank.kit.Scene;
import vblank.kit.SceneStack;

/** A scene that moves in sixtieths of a second, whatever the loop and the tick rate. */
abstract class TimedScene implements Scene {
    final SceneStack scenes;
    final Console console;

    /** The ticks that this scene has had. */
    int age;

    private final Metronome ticks = new Metronome(1.0 / 60);

    TimedScene(SceneStack scenes, Console console) {
        this.scenes = scenes;
        this.console = console;
    }

    @Override
    public final void update(Console console) {
        react(console.input());
        for (int due = ticks.update(console.elapsed()); due > 0 && scenes.top() == this; due--) {
            age++;
            tick();
        }
    }

    abstract void react(Input input);

    void tick() {}

    static boolean confirms(Input input) {
        return input.pressed(Button.START) || input.pressed(Button.A);
    }

    void goToTitle() {
        scenes.replaceAll(new TitleScene(scenes, console));
    }
}
