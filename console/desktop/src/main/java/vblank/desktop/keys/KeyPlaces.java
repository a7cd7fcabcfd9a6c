package vblank.desktop.keys;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.im.InputContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells where on the keyboard a key is, whatever the layout. A place is the code of the US key that lies there. */
public final class KeyPlaces {
    /** The main block of a PC keyboard, by scan code. */
    private static final String BY_SCAN_CODE = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

    /** Java has no getter for these, and prints them in {@link KeyEvent#paramString}. */
    private static final Pattern NATIVE_CODES = Pattern.compile("rawCode=(\\d{1,9}),.*scancode=(\\d{1,9})");

    private static final int X11_OFFSET = 8;

    private static final String LETTER_PLACES = "qwertyuiopasdfghjklzxcvbnm";

    /** What the keys at {@link #LETTER_PLACES} say, by language. */
    private static final Map<String, String> LAYOUTS = Map.of(
            "fr", "azertyuiopqsdfghjklwxcvbn,",
            "de", "qwertzuiopasdfghjklyxcvbnm",
            "ru", "йцукенгшщзфывапролдячсмить",
            "uk", "йцукенгшщзфівапролдячсмить",
            "el", ";ςερτυθιοπασδφγηξκλζχψωβνμ");

    private static final KeyEventDispatcher RENAMER = key -> {
        if (key.getID() != KeyEvent.KEY_TYPED) {
            rename(key, place(key));
        }
        return false;
    };

    private KeyPlaces() {}

    /** Makes the console's own keys, such as 1 and Ctrl+R, work on layouts that have no key of that name. */
    public static void install() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(RENAMER);
    }

    /** A Latin letter keeps its name, so that Ctrl+Q is on the key that says Q. */
    static void rename(KeyEvent key, int place) {
        int code = code(key);
        boolean unnamed = key.getKeyCode() == KeyEvent.VK_UNDEFINED || code > Character.MAX_VALUE;
        // Greek and Hebrew keyboards have punctuation there.
        boolean lacksQ = place == KeyEvent.VK_Q && (code == KeyEvent.VK_SEMICOLON || code == KeyEvent.VK_SLASH);
        boolean digit = place >= KeyEvent.VK_0 && place <= KeyEvent.VK_9;
        if (place != code && !isLetter(code) && (digit || lacksQ || (unnamed && isLetter(place)))) {
            key.setKeyCode(place);
            key.setKeyChar(Character.toLowerCase((char) place));
        }
    }

    /** The key's code in the present layout, also for keys such as é, which have only an extended one. */
    static int code(KeyEvent key) {
        return key.getKeyCode() == KeyEvent.VK_UNDEFINED ? key.getExtendedKeyCode() : key.getKeyCode();
    }

    static int place(KeyEvent key) {
        if (!SystemInfo.isMacOS) {
            return byScanCode(code(key), key.paramString());
        }
        return Optional.ofNullable(key.getComponent().getInputContext())
                .map(InputContext::getLocale)
                .map(layout -> byLayout(code(key), layout))
                .orElse(code(key));
    }

    /** Windows gives the scan code, and X11 a code that is a fixed distance from it. */
    static int byScanCode(int code, String description) {
        Matcher codes = NATIVE_CODES.matcher(description);
        // Media keys have no code, and on Windows they share their scan codes with letters.
        if (code == KeyEvent.VK_UNDEFINED || !codes.find()) {
            return code;
        }
        int windows = Integer.parseInt(codes.group(2));
        int scan = windows != 0 ? windows : Integer.parseInt(codes.group(1)) - X11_OFFSET;
        boolean inBlock = scan >= 0 && scan < BY_SCAN_CODE.length() && BY_SCAN_CODE.charAt(scan) != ' ';
        return inBlock && code != KeyEvent.VK_DIVIDE ? codeOf(BY_SCAN_CODE.charAt(scan)) : code;
    }

    /** macOS gives no scan code, only the language of the layout. */
    static int byLayout(int code, Locale layout) {
        // French keyboards are QWERTY in Canada and QWERTZ in Switzerland.
        String language = layout.getCountry().equals("CH") ? "de" : layout.getLanguage();
        String letters = layout.getCountry().equals("CA") ? "" : LAYOUTS.getOrDefault(language, "");
        for (int i = 0; i < letters.length(); i++) {
            if (codeOf(letters.charAt(i)) == code) {
                return codeOf(LETTER_PLACES.charAt(i));
            }
        }
        return code;
    }

    private static int codeOf(char label) {
        return KeyEvent.getExtendedKeyCodeForChar(label);
    }

    private static boolean isLetter(int code) {
        return code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z;
    }
}
