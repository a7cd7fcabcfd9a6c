package vblank.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import vblank.api.Console;
import vblank.api.Screen;

/**
 * A pile of {@link Scene scenes}, of which the top one plays and the rest wait where they were.
 *
 * <pre>{@code
 * public class Game implements Cartridge {
 *     private final SceneStack scenes = new SceneStack();
 *
 *     public void boot(Console console) { scenes.push(new Title(scenes)); }
 *     public void update(Console console) { scenes.update(console); }
 *     public void draw(Screen screen) { scenes.draw(screen); }
 * }
 * }</pre>
 *
 * <p>A change takes effect at once, but each update goes to one scene only. The press that opens a pause menu therefore
 * does not close it too.
 */
public final class SceneStack {
    /** The most scenes in one stack. */
    public static final int MAX_SCENES = 64;

    private final List<Scene> scenes = new ArrayList<>();

    /** Makes an empty stack, which updates and draws nothing. */
    public SceneStack() {}

    /** Puts a scene over the top one, which waits. */
    public void push(Scene scene) {
        keepThenAdd(size(), scene);
    }

    /** Puts a scene in place of the top one, if there is one. */
    public void replace(Scene scene) {
        keepThenAdd(Math.max(0, size() - 1), scene);
    }

    /** Puts a scene in place of all the others, as when quitting from a pause menu to the title. */
    public void replaceAll(Scene scene) {
        keepThenAdd(0, scene);
    }

    /**
     * Removes the top scene, so that the one under it carries on.
     *
     * @throws IllegalStateException if the stack is empty
     */
    public void pop() {
        Scene leaving = top();
        scenes.remove(size() - 1);
        Scene uncovered = isEmpty() ? null : top();
        leaving.onRemoved();
        if (uncovered != null) announce(uncovered);
    }

    /**
     * The scene that is playing.
     *
     * @throws IllegalStateException if the stack is empty
     */
    public Scene top() {
        if (isEmpty()) throw new IllegalStateException("The scene stack is empty: push a scene first");
        return scenes.get(size() - 1);
    }

    /** How many scenes there are. */
    public int size() {
        return scenes.size();
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return scenes.isEmpty();
    }

    /** Updates the top scene. */
    public void update(Console console) {
        if (!isEmpty()) top().update(console);
    }

    /**
     * Draws the top scene, after those that show through it. Each starts with the camera at (0, 0) and no clip, so that
     * a scrolling level does not drag its pause menu along.
     */
    public void draw(Screen screen) {
        int bottom = Math.max(0, size() - 1);
        while (bottom > 0 && scenes.get(bottom).isOverlay()) bottom--;
        for (int index = bottom; index < size(); index++) {
            screen.camera(0, 0);
            screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
            screen.resetEffects();
            scenes.get(index).draw(screen);
        }
    }

    /** The stack takes its new shape before any scene is told, so a scene may answer by changing it again. */
    private void keepThenAdd(int kept, Scene scene) {
        Objects.requireNonNull(scene, "A scene cannot be null");
        if (kept == MAX_SCENES) {
            throw new IllegalStateException("The scene stack is full, with " + MAX_SCENES
                    + " scenes: use replace(...) to leave a scene for good, and pop() to go back");
        }
        List<Scene> above = scenes.subList(kept, size());
        List<Scene> leaving = List.copyOf(above);
        above.clear();
        scenes.add(scene);
        for (int index = leaving.size() - 1; index >= 0; index--)
            leaving.get(index).onRemoved();
        announce(scene);
    }

    private void announce(Scene scene) {
        if (!isEmpty() && top() == scene) scene.onTop();
    }
}
