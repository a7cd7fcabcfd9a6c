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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.desktop.screen.ScreenView;
import vblank.machine.input.LiveInput;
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
    private final LiveInput input;
    private final List<ScreenView> views = new ArrayList<>();
    private boolean split;
    private boolean typing;

    public PadInput(KeyMap keys, Consumer<Event> events) {
        this.keys = keys;
        input = new LiveInput(events);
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

    /** Whether the game reads text. An input method may then take the keys. */
    public void typing(boolean on) {
        if (typing != on) {
            typing = on;
            input.typing(on);
            views.forEach(view -> view.enableInputMethods(on));
        }
    }

    @Override
    public void keyPressed(KeyEvent key) {
        int player = split && keys.button(2, key).isPresent() ? 2 : 1;
        Optional<Event.Press> button = keys.button(player, key)
                .filter(any -> !key.isControlDown() && !key.isMetaDown() && !key.isAltDown())
                .map(pressed -> new Event.Press(player, Control.of(pressed)));
        boolean shift = key.getKeyCode() == KeyEvent.VK_SHIFT;
        if (input.keyDown(new Source.Key(KeyPlaces.place(key)), text(key), shift, button)) {
            key.consume();
        }
    }

    @Override
    public void keyReleased(KeyEvent key) {
        input.keyUp(new Source.Key(KeyPlaces.place(key)));
    }

    @Override
    public void keyTyped(KeyEvent key) {
        if (input.keyTyped(text(key))) {
            key.consume();
        }
    }

    private static String text(KeyEvent key) {
        // AltGr types, and Windows reports it as Ctrl with Alt. On macOS, Option alone does the same.
        boolean altGraph = key.isAltGraphDown() || (key.isAltDown() && key.isControlDown() != SystemInfo.isMacOS);
        boolean shortcut = key.isMetaDown() || ((key.isControlDown() || key.isAltDown()) && !altGraph);
        char typed = key.getKeyChar();
        boolean visible = typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed);
        return !shortcut && (visible || typed == '\b' || typed == '\n') ? String.valueOf(typed) : "";
    }

    @Override
    public void changed(int player, GamepadControl control, boolean pressed) {
        Source source = new Source.Gamepad(player, control);
        if (pressed) {
            keys.button(control).ifPresent(button -> press(source, player, Control.of(button)));
        } else {
            input.release(source);
        }
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
        input.releaseAll();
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
        input.release(new Source.Mouse(mouse.getButton()));
    }

    @Override
    public void mouseDragged(MouseEvent mouse) {
        mouseMoved(mouse);
    }

    @Override
    public void mouseMoved(MouseEvent mouse) {
        if (mouse.getComponent() instanceof ScreenView view) {
            Point pixel = view.placement().pixelAt(mouse.getPoint());
            input.point(pixel.x, pixel.y);
        }
    }

    private void press(Source source, int player, Control control) {
        input.press(source, new Event.Press(player, control));
    }
}
