package vblank.games.slapring;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Performance;
import vblank.kit.Metronome;
import vblank.kit.Scene;
import vblank.kit.SceneStack;

/** A scene that moves in sixtieths of a second, whatever the loop and the tick rate. */
abstract class TimedScene implements Scene {
    private static final int DEAF_TICKS = 25;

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

    /** 1 if Right was pressed, -1 if Left was, or 0. */
    static int turn(Input input) {
        return (input.pressed(Button.RIGHT) ? 1 : 0) - (input.pressed(Button.LEFT) ? 1 : 0);
    }

    /** A player who is still slapping as a scene opens should not skip it. */
    boolean isListening() {
        return age > DEAF_TICKS;
    }

    /** Raises the curtain on an act of the show. What follows it is the review, or the morning's bad news. */
    void perform(Act act, Career career) {
        Performance show = new Performance(act, career, console.random().nextInt());
        scenes.replace(new ShowScene(
                scenes,
                console,
                show,
                () -> scenes.replace(
                        show.ending() == Performance.Ending.APPLAUSE
                                ? new ReviewScene(scenes, console, show)
                                : new CurtainScene(scenes, console, show))));
    }

    void goToTitle() {
        scenes.replaceAll(new TitleScene(scenes, console));
    }
}
