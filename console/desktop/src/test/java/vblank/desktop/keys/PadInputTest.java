package vblank.desktop.keys;

import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Button;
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
