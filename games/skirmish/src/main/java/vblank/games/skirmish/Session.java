package vblank.games.skirmish;

import vblank.api.Console;
import vblank.api.Sound;
import vblank.kit.SceneStack;

/** What all the scenes share. */
record Session(Console console, SceneStack scenes, Pointer pointer, Records records) {
    void start(Mission mission) {
        scenes.replaceAll(new Play(this, mission));
    }

    void quit() {
        scenes.replaceAll(new Title(this));
    }

    void play(Sound sound) {
        console.audio().play(sound);
    }
}
