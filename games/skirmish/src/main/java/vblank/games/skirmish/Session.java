package vblank.games.skirmish;

import vblank.api.Console;
import vblank.api.Sound;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.view.Art;
import vblank.kit.SceneStack;

/** What all the scenes share. */
final class Session {
    final Console console;
    final SceneStack scenes;
    final Records records;
    final Art art;

    /** The first player's cursor, which remembers from the menus whether the mouse is in use. */
    final Pointer pointer = new Pointer();

    /** Whether the second pad has joined. */
    boolean together;

    Session(Console console, SceneStack scenes) {
        this.console = console;
        this.scenes = scenes;
        records = new Records(console.memory());
        art = new Art(console.assets());
    }

    void start(Mission mission) {
        scenes.replaceAll(new PlayScene(this, mission));
    }

    void quit() {
        together = false;
        scenes.replaceAll(new TitleScene(this));
    }

    void play(Sound sound) {
        console.audio().play(sound);
    }
}
