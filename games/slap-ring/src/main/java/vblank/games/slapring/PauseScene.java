package vblank.games.slapring;

import java.util.stream.IntStream;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;

/** The interval, with the rules on one card. */
final class PauseScene extends TimedScene {
    private final Runnable beforeLeaving;

    PauseScene(SceneStack scenes, Console console, Runnable beforeLeaving) {
        super(scenes, console);
        this.beforeLeaving = beforeLeaving;
    }

    @Override
    void react(Input input) {
        if (IntStream.rangeClosed(1, Act.PLAYED.size())
                .anyMatch(pad -> console.input(pad).pressed(Button.START))) {
            scenes.pop();
        } else if (input.pressed(Button.SELECT)) {
            beforeLeaving.run();
            goToTitle();
        }
    }

    @Override
    public boolean isOverlay() {
        return true;
    }

    @Override
    public void draw(Screen screen) {
        Theatre.marquee(screen, 0, 10, Screen.WIDTH, 99, age);
        screen.centredText("Interval", 80, 17, Palette.YELLOW, 2);
        rule(screen, Prop.PIE, "Pie: can't pass", 36);
        rule(screen, Prop.FISH, "Fish: can't block", 47);
        rule(screen, Prop.BOOT, "Boot: can't duck", 58);
        rule(screen, Prop.GLOVE, "Two at once: duck", 69);
        screen.sprite(Art.prop(Prop.GLOVE), 24, 69);
        screen.centredText("Same, same, different:\na punchline, for triple laughs.", 80, 84, Palette.CYAN);
        Theatre.footer(screen, "Enter: carry on   Shift: title");
    }

    private static void rule(Screen screen, Prop prop, String text, int y) {
        screen.sprite(Art.prop(prop), 35, y);
        screen.text(text, 50, y + 1, Palette.WHITE);
    }
}
