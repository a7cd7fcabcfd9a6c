package vblank.games.skirmish;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Sound;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.view.Sounds;
import vblank.kit.SceneStack;

/** What all the scenes share. */
final class Session {
    final Console console;
    final SceneStack scenes;
    final Records records;

    /** The first player's cursor, which is also the menus'. */
    final Pointer pointer = new Pointer();

    /** Whether the second pad has joined. */
    boolean together;

    Session(Console console, SceneStack scenes) {
        this.console = console;
        this.scenes = scenes;
        records = new Records(console.memory());
    }

    void start(Mission mission) {
        scenes.replaceAll(new PlayScene(this, mission));
    }

    void quit() {
        together = false;
        scenes.replaceAll(new TitleScene(this));
    }

    /** Whether either player has just pressed a button. */
    boolean pressed(Button button) {
        return console.input().pressed(button) || (together && input(1).pressed(button));
    }

    Input input(int commander) {
        return console.input(commander + 1);
    }

    /** Lets the second pad join by pressing A or Start. */
    void welcome() {
        if (together || !(input(1).pressed(Button.A) || input(1).pressed(Button.START))) return;
        together = true;
        play(Sounds.SELECT);
    }

    void play(Sound sound) {
        console.audio().play(sound);
    }
}
