package vblank.machine.input;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.Event;

/**
 * Turns what a player holds and types into events, by the same rules in the window and in a page. A source is any object
 * that stands for one thing to hold, such as a key or a finger. A button is down while any source holds it.
 */
public final class LiveInput {
    private final Consumer<Event> events;
    private final Map<Object, Event.Press> down = new LinkedHashMap<>();

    /** Keys that went down as text. A key that is held when typing starts or ends stays what it was. */
    private final Set<Object> downAsText = new HashSet<>();

    private Event.@Nullable Mouse pointer;
    private boolean typing;
    private boolean lastKeyWasAButton;

    public LiveInput(Consumer<Event> events) {
        this.events = events;
    }

    /**
     * While the game reads text, the keys that type it do nothing else. Enter also presses its button, so that a game
     * can wait for Start from a keyboard, a gamepad or a script alike.
     */
    public void typing(boolean on) {
        typing = on;
    }

    /**
     * A key has gone down, or repeats. {@link #keyTyped} follows if it has text.
     *
     * @param text what it types, with {@code \b} and {@code \n}, or nothing
     * @param shift whether it is Shift, which types nothing but is part of typing
     * @param button what it presses on a pad
     * @return whether the game has taken the key, which is then no shortcut
     */
    public boolean keyDown(Object key, String text, boolean shift, Optional<Event.Press> button) {
        boolean wasText = downAsText.contains(key);
        lastKeyWasAButton = !wasText && down.containsKey(key);
        boolean isText = wasText || (typing && !lastKeyWasAButton && (shift || !text.isEmpty()));
        if (isText) {
            downAsText.add(key);
        }
        if (!isText || text.equals("\n")) {
            button.ifPresent(press -> press(key, press));
        }
        return isText || button.isPresent();
    }

    /** Returns whether the game has taken the text. */
    public boolean keyTyped(String text) {
        return !lastKeyWasAButton && type(text);
    }

    /** Text that came from no key, such as a phone's. */
    public boolean type(String text) {
        boolean taken = typing && !text.isEmpty();
        if (taken) {
            events.accept(new Event.Type(text));
        }
        return taken;
    }

    public void keyUp(Object key) {
        release(key);
        lastKeyWasAButton = false;
    }

    public void press(Object source, Event.Press press) {
        boolean already = down.containsValue(press);
        if (down.putIfAbsent(source, press) == null && !already) {
            events.accept(press);
        }
    }

    public void release(Object source) {
        downAsText.remove(source);
        Event.Press press = down.remove(source);
        if (press != null && !down.containsValue(press)) {
            events.accept(new Event.Release(press.player(), press.control()));
        }
    }

    /** For when the releases will go to another window. */
    public void releaseAll() {
        List.copyOf(down.keySet()).forEach(this::release);
        downAsText.clear();
        lastKeyWasAButton = false;
    }

    public void point(int x, int y) {
        Event.Mouse moved = new Event.Mouse(x, y);
        if (!moved.equals(pointer)) {
            pointer = moved;
            events.accept(moved);
        }
    }
}
