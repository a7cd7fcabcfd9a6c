package vblank.kit;

import vblank.api.Console;
import vblank.api.Screen;

/**
 * One screen of a game, in a {@link SceneStack}: the title, a level, a pause menu.
 *
 * <pre>{@code
 * record Pause(SceneStack scenes) implements Scene {
 *     public void update(Console console) {
 *         if (console.input().pressed(Button.START)) scenes.pop();
 *     }
 *
 *     public void draw(Screen screen) {
 *         screen.centredText("Paused", 80, 56, Palette.WHITE);
 *     }
 *
 *     public boolean isOverlay() {
 *         return true;
 *     }
 * }
 * }</pre>
 */
public interface Scene {
    /** Moves the scene on. Only the top scene is updated. */
    void update(Console console);

    /** Draws the scene, which may happen before its first update. */
    void draw(Screen screen);

    /** Whether the scene underneath is drawn first, standing still, to show through. */
    default boolean isOverlay() {
        return false;
    }

    /** Called whenever the scene comes to the top, by being added or uncovered: the place to start its music. */
    default void onTop() {}

    /** Called just after the scene has left the stack. */
    default void onRemoved() {}
}
