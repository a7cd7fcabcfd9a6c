package vblank.games.skirmish;

import vblank.api.Console;
import vblank.api.Sound;
import vblank.games.skirmish.rules.Mission;
import vblank.kit.SceneStack;

/** What all the scenes share. */
record Session(Console console, SceneStack scenes, Pointer pointer, Records records) {
    void start(Mission mission) {
        scenes.replaceAll(new PlayScene(this, mission));
    }

    void quit() {
        scenes.replaceAll(new TitleScene(this));
    }

    void play(Sound sound) {
        console.audio().play(sound);
    }
}
