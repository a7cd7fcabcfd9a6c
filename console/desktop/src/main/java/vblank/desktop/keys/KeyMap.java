package vblank.desktop.keys;

import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.KeyStroke;
import vblank.api.Button;
import vblank.desktop.ui.Preferences;
import vblank.machine.model.Words;

/** Which keys press which buttons: two for each, so that one set suits any keyboard layout. */
public final class KeyMap {
    public static final int SETS = 2;
    static final int NO_KEY = KeyEvent.VK_UNDEFINED;

    private static final Map<Button, List<Integer>> DEFAULTS = Map.of(
            Button.UP, List.of(KeyEvent.VK_UP, KeyEvent.VK_W),
            Button.DOWN, List.of(KeyEvent.VK_DOWN, KeyEvent.VK_S),
            Button.LEFT, List.of(KeyEvent.VK_LEFT, KeyEvent.VK_A),
            Button.RIGHT, List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_D),
            Button.A, List.of(KeyEvent.VK_Z, KeyEvent.VK_J),
            Button.B, List.of(KeyEvent.VK_X, KeyEvent.VK_K),
            Button.START, List.of(KeyEvent.VK_ENTER, NO_KEY),
            Button.SELECT, List.of(KeyEvent.VK_SHIFT, NO_KEY));

    private final Preferences preferences;
    private final Map<Button, int[]> keys = new EnumMap<>(Button.class);

    public KeyMap(Preferences preferences) {
        this.preferences = preferences;
        DEFAULTS.forEach((button, defaults) -> {
            int[] codes = new int[SETS];
            for (int set = 0; set < SETS; set++) {
                codes[set] = preferences
                        .get(preference(button, set))
                        .flatMap(KeyMap::code)
                        .orElse(defaults.get(set));
            }
            keys.put(button, codes);
        });
    }

    /** The key's code, also for keys such as é, which have only an extended one. */
    static int code(KeyEvent event) {
        return event.getKeyCode() == NO_KEY ? event.getExtendedKeyCode() : event.getKeyCode();
    }

    public Optional<Button> button(int key) {
        for (Map.Entry<Button, int[]> entry : keys.entrySet()) {
            for (int code : entry.getValue()) {
                if (code == key && key != NO_KEY) {
                    return Optional.of(entry.getKey());
                }
            }
        }
        return Optional.empty();
    }

    int key(Button button, int set) {
        return keys.getOrDefault(button, new int[SETS])[set];
    }

    /** Gives a key to a button, taking it from any other. */
    void bind(Button button, int set, int key) {
        keys.forEach((other, codes) -> {
            for (int i = 0; i < SETS; i++) {
                boolean chosen = other == button && i == set;
                if (chosen || codes[i] == key) {
                    codes[i] = chosen ? key : NO_KEY;
                    preferences.put(preference(other, i), name(codes[i]));
                }
            }
        });
    }

    void restoreDefaults() {
        DEFAULTS.forEach((button, defaults) -> {
            for (int set = 0; set < SETS; set++) {
                bind(button, set, defaults.get(set));
            }
        });
    }

    private static String preference(Button button, int set) {
        return "key." + Words.of(button) + "." + (set + 1);
    }

    /** The name in the settings file, which unlike a key's label is the same in every language. */
    private static String name(int key) {
        if (key == NO_KEY) {
            return "none";
        }
        String name = KeyStroke.getKeyStroke(key, 0).toString().replace("pressed ", "");
        return name.equals("UNKNOWN") ? "code " + key : name;
    }

    private static Optional<Integer> code(String name) {
        String word = name.strip().toUpperCase(Locale.ROOT);
        if (word.equals("NONE")) {
            return Optional.of(NO_KEY);
        }
        if (word.matches("CODE [0-9]{1,9}")) {
            return Optional.of(Integer.parseInt(word.substring("CODE ".length())));
        }
        return Optional.ofNullable(KeyStroke.getKeyStroke(word)).map(KeyStroke::getKeyCode);
    }
}
