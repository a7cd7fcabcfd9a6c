package vblank.desktop.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.event.KeyEvent;
import java.util.Locale;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyPlacesTest {
    private static int code(char label) {
        return KeyEvent.getExtendedKeyCodeForChar(label);
    }

    private static String description(int x11, int windows) {
        return "KEY_PRESSED,rawCode=" + x11 + ",primaryLevelUnicode=0,scancode=" + windows + ",extendedKeyCode=0x0";
    }

    @ParameterizedTest
    @CsvSource({"я, 44, z", "χ, 45, x", "z, 17, w", "q, 30, a", "&, 2, 1", "s, 39, ;", "z, 53, /"})
    void theScanCodeGivesThePlaceOnX11AndWindows(char label, int scan, char place) {
        assertEquals(code(place), KeyPlaces.byScanCode(code(label), description(scan + 8, 0)));
        assertEquals(code(place), KeyPlaces.byScanCode(code(label), description(90, scan)));
    }

    @Test
    void keysOutsideTheMainBlockStayWhatTheyAre() {
        assertEquals(KeyEvent.VK_ENTER, KeyPlaces.byScanCode(KeyEvent.VK_ENTER, description(36, 0)));
        assertEquals(KeyEvent.VK_UP, KeyPlaces.byScanCode(KeyEvent.VK_UP, description(111, 0)));
        int mute = KeyPlaces.byScanCode(KeyEvent.VK_UNDEFINED, description(173, 32));
        assertEquals(KeyEvent.VK_UNDEFINED, mute, "it has the scan code of D");
    }

    @ParameterizedTest
    @CsvSource({
        "fr-FR, z, w", "fr-FR, q, a", "fr-FR, w, z", "fr-CA, z, z", "fr-CH, y, z", "de-DE, y, z",
        "ru, я, z", "ru, z, z", "uk, і, s", "el, χ, x", "el, ς, w", "en-US, w, w"
    })
    void onMacOsTheLayoutsLanguageGivesThePlace(String layout, char label, char place) {
        assertEquals(code(place), KeyPlaces.byLayout(code(label), Locale.forLanguageTag(layout)));
    }

    @ParameterizedTest
    @CsvSource({"к, r, r", "ρ, r, r", ";, q, q", "&, 1, 1", "é, 2, 2", "a, q, a", "., e, ."})
    void aShortcutGoesByItsPlaceOnlyWhereTheLayoutLacksItsName(char label, char place, char name) {
        KeyEvent key = new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, 0, code(label), label);
        KeyPlaces.rename(key, code(place));
        assertEquals(code(name), key.getKeyCode());
    }
}
