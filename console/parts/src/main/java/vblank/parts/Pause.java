package vblank.parts;

import vblank.api.Console;
import vblank.kit.SceneStack;

/**
 * A pause screen. Start or B carries on, and giving up asks first.
 *
 * <pre>{@code
 * if (console.input().pressed(Button.START)) scenes.push(Pause.menu(console, scenes, this::showTitle));
 * }</pre>
 */
public final class Pause {
    private Pause() {}

    /** A menu with "Carry on" and "Give up". You can add choices of your own to it. */
    public static Menu menu(Console console, SceneStack scenes, Runnable giveUp) {
        return new Menu(console)
                .title("Paused")
                .onBack(scenes::pop)
                .add("Carry on", scenes::pop)
                .add("Give up", () -> askFirst(console, scenes, "Give up?", giveUp));
    }

    /** Puts a question in place of the menu on top. "Yes" closes both and does the action; "No" brings the menu back. */
    public static void askFirst(Console console, SceneStack scenes, String question, Runnable action) {
        var menu = scenes.top();
        Runnable no = () -> scenes.replace(menu);
        Menu ask = new Menu(console).inPlaceOf(menu).title(question).onBack(no);
        scenes.replace(ask.add("No", no).add("Yes", () -> {
            scenes.pop();
            action.run();
        }));
    }
}
