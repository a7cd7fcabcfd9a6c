package vblank.desktop.keys;

import java.awt.Point;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.desktop.screen.ScreenView;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/** Turns the keys and the mouse over a picture into events: one press for each hold, and nothing left stuck down. */
public final class PadInput extends MouseAdapter implements KeyListener, FocusListener {
    private final KeyMap keys;
    private final Consumer<Event> events;

    /** What each key that is down has pressed. Mouse buttons are here as negative codes. */
    private final Map<Integer, Control> down = new LinkedHashMap<>();

    private Event.@Nullable Mouse pointer;

    public PadInput(KeyMap keys, Consumer<Event> events) {
        this.keys = keys;
        this.events = events;
    }

    public void listenTo(ScreenView view) {
        view.addKeyListener(this);
        view.addFocusListener(this);
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
    }

    @Override
    public void keyPressed(KeyEvent key) {
        if (!key.isControlDown() && !key.isMetaDown() && !key.isAltDown()) {
            keys.button(1, key).ifPresent((Button button) -> {
                press(KeyPlaces.place(key), Control.of(button));
                key.consume();
            });
        }
    }

    @Override
    public void keyReleased(KeyEvent key) {
        release(KeyPlaces.place(key));
    }

    @Override
    public void keyTyped(KeyEvent key) {}

    @Override
    public void focusGained(FocusEvent event) {}

    /** The releases will go to another window, so they are made up here. */
    @Override
    public void focusLost(FocusEvent event) {
        List.copyOf(down.keySet()).forEach(this::release);
    }

    @Override
    public void mousePressed(MouseEvent mouse) {
        mouse.getComponent().requestFocusInWindow();
        mouseMoved(mouse);
        switch (mouse.getButton()) {
            case MouseEvent.BUTTON1 -> press(-mouse.getButton(), Control.MOUSE_LEFT);
            case MouseEvent.BUTTON2 -> press(-mouse.getButton(), Control.MOUSE_MIDDLE);
            case MouseEvent.BUTTON3 -> press(-mouse.getButton(), Control.MOUSE_RIGHT);
            default -> {}
        }
    }

    @Override
    public void mouseReleased(MouseEvent mouse) {
        mouseMoved(mouse);
        release(-mouse.getButton());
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

    private void press(int code, Control control) {
        boolean already = down.containsValue(control);
        down.put(code, control);
        if (!already) {
            events.accept(new Event.Press(control));
        }
    }

    private void release(int code) {
        Control control = down.remove(code);
        if (control != null && !down.containsValue(control)) {
            events.accept(new Event.Release(control));
        }
    }
}
