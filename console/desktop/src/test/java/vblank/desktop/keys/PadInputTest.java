package vblank.desktop.keys;

import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.im.InputContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JPanel;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Button;
import vblank.desktop.screen.PictureFeed;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.ui.Preferences;
import vblank.machine.model.Event;

class PadInputTest {
    private final JPanel source = new JPanel();
    private final List<Event> events = new ArrayList<>();
    private Preferences preferences;
    private KeyMap keys;
    private PadInput pad;

    @TempDir
    Path folder;

    @BeforeEach
    void plugIn() {
        preferences = new Preferences(folder, Assertions::fail);
        keys = new KeyMap(preferences);
        pad = new PadInput(keys, events::add);
    }

    private KeyEvent key(int code, int modifiers) {
        return new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, modifiers, code, KeyEvent.CHAR_UNDEFINED);
    }

    private void press(int... codes) {
        for (int code : codes) {
            pad.keyPressed(key(code, 0));
        }
    }

    @Test
    void autoRepeatIsOnePress() {
        press(VK_Z, VK_Z, VK_Z);
        pad.keyReleased(key(VK_Z, 0));
        assertEquals("[press a, release a]", events.toString());
    }

    @Test
    void losingTheFocusReleasesEverything() {
        press(VK_RIGHT, VK_J);
        pad.focusLost(new FocusEvent(source, FocusEvent.FOCUS_LOST));
        assertEquals("[press right, press a, release right, release a]", events.toString());
    }

    @Test
    void aButtonStaysDownWhileEitherOfItsKeysIs() {
        press(VK_RIGHT, VK_D);
        pad.keyReleased(key(VK_RIGHT, 0));
        assertEquals("[press right]", events.toString());
    }

    @Test
    void onlyACartridgeForTwoSplitsTheKeyboard() {
        press(VK_W);
        pad.players(2);
        press(VK_D, KeyEvent.VK_F, VK_RIGHT, VK_Z);
        pad.keyReleased(key(VK_W, 0));
        assertEquals("[press up, press p2-right, press p2-a, press right, press a, release up]", events.toString());
    }

    /** Presses a key that types, and tells whether the console's own keys would get it too. */
    private boolean type(int code, char text, int modifiers) {
        KeyEvent press = new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, modifiers, code, text);
        pad.keyPressed(press);
        pad.keyTyped(new KeyEvent(source, KeyEvent.KEY_TYPED, 0, modifiers, KeyEvent.VK_UNDEFINED, text));
        return !press.isConsumed();
    }

    @Test
    void whileAGameReadsTextTheKeysThatTypeDoNothingElse() {
        assertTrue(type(KeyEvent.VK_P, 'p', 0));
        pad.typing(true);
        press(KeyEvent.VK_SHIFT, VK_RIGHT);
        assertFalse(type(KeyEvent.VK_P, 'P', InputEvent.SHIFT_DOWN_MASK));
        assertFalse(type(VK_Z, 'z', 0));
        assertFalse(type(KeyEvent.VK_BACK_SPACE, '\b', 0));
        assertFalse(type(KeyEvent.VK_Q, '@', InputEvent.ALT_GRAPH_DOWN_MASK));
        assertTrue(type(VK_S, 's', InputEvent.CTRL_DOWN_MASK));
        assertEquals("[press right, type P, type z, type \\b, type @]", events.toString());
    }

    @Test
    void aKeyThatRepeatsWhenTypingStartsOrEndsStaysWhatItWas() {
        type(KeyEvent.VK_ENTER, '\n', 0);
        pad.typing(true);
        type(KeyEvent.VK_ENTER, '\n', 0);
        pad.keyReleased(key(KeyEvent.VK_ENTER, 0));
        type(VK_Z, 'z', 0);
        pad.typing(false);
        type(VK_Z, 'z', 0);
        assertEquals("[press start, release start, type z]", events.toString());
    }

    @Test
    void whileAGameReadsTextEnterTypesAndPressesStart() {
        pad.typing(true);
        type(KeyEvent.VK_ENTER, '\n', 0);
        pad.keyReleased(key(KeyEvent.VK_ENTER, 0));
        assertEquals("[press start, type \\n, release start]", events.toString());
    }

    @Test
    void anInputMethodSeesInputOnlyWhileAGameReadsText() {
        ScreenView view = new ScreenView(new PictureFeed());
        pad.listenTo(view);
        assertFalse(asksInputMethod(view));
        pad.typing(true);
        assertTrue(asksInputMethod(view));
        pad.typing(false);
        assertFalse(asksInputMethod(view));
    }

    /** AWT offers each input event to the window's input context, unless the component has turned that off. */
    private static boolean asksInputMethod(ScreenView view) {
        AtomicBoolean asked = new AtomicBoolean();
        JPanel window = new JPanel() {
            @Override
            public InputContext getInputContext() {
                asked.set(true);
                return null;
            }
        };
        window.add(view);
        asked.set(false);
        view.dispatchEvent(new MouseEvent(view, MouseEvent.MOUSE_ENTERED, 0, 0, 0, 0, 0, false));
        return asked.get();
    }

    @Test
    void aRemappedGamepadControlIsRemembered() {
        keys.bind(new KeyMap.Slot(KeyMap.KeySet.GAMEPAD, Button.A), GamepadControl.EAST);
        preferences.save();
        plugIn();
        pad.changed(1, GamepadControl.SOUTH, true);
        pad.changed(3, GamepadControl.EAST, true);
        assertEquals("[press p3-a]", events.toString());
    }

    @Test
    void aShortcutIsNotAButton() {
        pad.keyPressed(key(VK_S, InputEvent.CTRL_DOWN_MASK));
        assertEquals(List.of(), events);
    }

    @Test
    void remappedKeysAreRememberedAndLeaveTheirOldButtons() {
        int eAcute = KeyEvent.getExtendedKeyCodeForChar('é');
        keys.bind(new KeyMap.Slot(KeyMap.KeySet.FIRST, Button.A), key(VK_Y, 0));
        keys.bind(new KeyMap.Slot(KeyMap.KeySet.SECOND, Button.UP), key(VK_J, 0));
        keys.bind(new KeyMap.Slot(KeyMap.KeySet.SECOND, Button.START), key(eAcute, 0));
        preferences.save();
        plugIn();
        press(VK_Z, VK_J, eAcute, VK_Y);
        assertEquals("[press up, press start, press a]", events.toString());
        keys.restoreDefaults();
        assertEquals(Optional.of(Button.A), keys.button(1, key(VK_J, 0)));
    }
}
