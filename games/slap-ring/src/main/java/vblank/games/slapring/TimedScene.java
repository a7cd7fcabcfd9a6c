package vblank.games.slapring;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.view.Theatre;
import vblank.kit.Metronome;
import vblank.kit.Scene;
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pads;

/** A scene that moves in sixtieths of a second, whatever the loop and the tick rate. */
abstract class TimedScene implements Scene {
    static final int DEAF_TICKS = 25;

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

    Menu menu() {
        return new Menu(console).style(Theatre.STYLE);
    }

    /** A player who is still slapping as a scene opens should not skip it. */
    boolean confirmed() {
        return Pads.anyPressed(console, Button.START) || (age > DEAF_TICKS && Pads.confirmed(console));
    }

    /** Raises the curtain on an act of the show. What follows it is the review, or the morning's bad news. */
    void perform(Act act, Career career) {
        Performance show = new Performance(act, career, console.random().nextInt());
        scenes.replace(new ShowScene(
                scenes,
                console,
                show,
                List.of(1),
                () -> scenes.replace(
                        show.ending() == Performance.Ending.APPLAUSE
                                ? new ReviewScene(scenes, console, show)
                                : new CurtainScene(scenes, console, show))));
    }

    void goToTitle() {
        scenes.replaceAll(new TitleScene(scenes, console));
    }
}
