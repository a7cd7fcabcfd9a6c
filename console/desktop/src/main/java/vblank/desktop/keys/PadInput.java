package vblank.desktop.keys;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Point;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.desktop.screen.ScreenView;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/**
 * Turns the keys, the gamepads and the mouse over a picture into events: one press for each hold, and nothing left stuck
 * down.
 */
public final class PadInput extends MouseAdapter implements KeyListener, FocusListener, Gamepads.Listener {
    /** Something that can be held down. */
    private sealed interface Source {
        record Key(int place) implements Source {}

        record Mouse(int button) implements Source {}

        record Gamepad(int player, GamepadControl control) implements Source {}
    }

    private final KeyMap keys;
    private final Consumer<Event> events;
    private final List<ScreenView> views = new ArrayList<>();
    private final Map<Source, Event.Press> down = new LinkedHashMap<>();

    /** Keys that went down as text. A key that is held when typing starts or ends stays what it was. */
    private final Set<Source> downAsText = new HashSet<>();

    private Event.@Nullable Mouse pointer;
    private boolean split;
    private boolean typing;
    private boolean lastKeyWasAButton;

    public PadInput(KeyMap keys, Consumer<Event> events) {
        this.keys = keys;
        this.events = events;
    }

    public void listenTo(ScreenView view) {
        views.add(view);
        Gamepads.listen(view, this);
        view.addKeyListener(this);
        view.addFocusListener(this);
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
    }

    /** With two or more players, the second gets part of the keyboard. */
    public void players(int count) {
        split = count > 1;
    }

    /** While the game reads text, the keys that type it do nothing else, and an input method may take them. */
    public void typing(boolean on) {
        if (typing != on) {
            typing = on;
            views.forEach(view -> view.enableInputMethods(on));
        }
    }

    @Override
    public void keyPressed(KeyEvent key) {
        Source source = new Source.Key(KeyPlaces.place(key));
        lastKeyWasAButton = down.containsKey(source);
        boolean text = typing && (isText(key) || key.getKeyCode() == KeyEvent.VK_SHIFT);
        if (!lastKeyWasAButton && (text || downAsText.contains(source))) {
            downAsText.add(source);
            key.consume();
        } else if (!key.isControlDown() && !key.isMetaDown() && !key.isAltDown()) {
            int player = split && keys.button(2, key).isPresent() ? 2 : 1;
            keys.button(player, key).ifPresent(button -> {
                press(source, player, Control.of(button));
                key.consume();
            });
        }
    }

    @Override
    public void keyReleased(KeyEvent key) {
        release(new Source.Key(KeyPlaces.place(key)));
        lastKeyWasAButton = false;
    }

    @Override
    public void keyTyped(KeyEvent key) {
        if (typing && isText(key) && !lastKeyWasAButton) {
            events.accept(new Event.Type(String.valueOf(key.getKeyChar())));
            key.consume();
        }
    }

    private static boolean isText(KeyEvent key) {
        // AltGr types, and Windows reports it as Ctrl with Alt. On macOS, Option alone does the same.
        boolean altGraph = key.isAltGraphDown() || (key.isAltDown() && key.isControlDown() != SystemInfo.isMacOS);
        boolean shortcut = key.isMetaDown() || ((key.isControlDown() || key.isAltDown()) && !altGraph);
        char typed = key.getKeyChar();
        boolean visible = typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed);
        return !shortcut && (visible || typed == '\b' || typed == '\n');
    }

    @Override
    public void changed(int player, GamepadControl control, boolean pressed) {
        Source source = new Source.Gamepad(player, control);
        if (pressed) {
            keys.button(control).ifPresent(button -> press(source, player, Control.of(button)));
        } else {
            release(source);
        }
    }

    @Override
    public void focusGained(FocusEvent event) {}

    /** The releases will go to another window, so they are made up here. */
    @Override
    public void focusLost(FocusEvent event) {
        List.copyOf(down.keySet()).forEach(this::release);
        downAsText.clear();
        lastKeyWasAButton = false;
    }

    @Override
    public void mousePressed(MouseEvent mouse) {
        mouse.getComponent().requestFocusInWindow();
        mouseMoved(mouse);
        Source source = new Source.Mouse(mouse.getButton());
        switch (mouse.getButton()) {
            case MouseEvent.BUTTON1 -> press(source, 1, Control.MOUSE_LEFT);
            case MouseEvent.BUTTON2 -> press(source, 1, Control.MOUSE_MIDDLE);
            case MouseEvent.BUTTON3 -> press(source, 1, Control.MOUSE_RIGHT);
            default -> {}
        }
    }

    @Override
    public void mouseReleased(MouseEvent mouse) {
        mouseMoved(mouse);
        release(new Source.Mouse(mouse.getButton()));
    }

    @Override
    public void mouseDragged(MouseEvent mouse) {
        mouseMoved(mouse);
    }

    @Override
    public void mouseMoved(MouseEvent mouse) {
        if (mouse.getComponent() instanceof ScreenView view) {
            Point pixel = view.placement().pixelAt(mouse.getPoint());
            Event.Mouse moved = new Event.Mouse(pixel.x, pixel.y);
            if (!moved.equals(pointer)) {
                pointer = moved;
                events.accept(moved);
            }
        }
    }

    private void press(Source source, int player, Control control) {
        Event.Press press = new Event.Press(player, control);
        boolean already = down.containsValue(press);
        if (down.putIfAbsent(source, press) == null && !already) {
            events.accept(press);
        }
    }

    private void release(Source source) {
        downAsText.remove(source);
        Event.Press press = down.remove(source);
        if (press != null && !down.containsValue(press)) {
            events.accept(new Event.Release(press.player(), press.control()));
        }
    }
}
