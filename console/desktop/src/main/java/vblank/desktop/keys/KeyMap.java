package vblank.desktop.keys;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.KeyStroke;
import vblank.api.Button;
import vblank.desktop.ui.Preferences;
import vblank.machine.model.Words;

/**
 * Which keys press which buttons. A default key is known by its place, so that WASD keeps its shape on any layout. A key
 * that the user chose is known by its name, and wins over a default.
 */
public final class KeyMap {
    static final int NO_KEY = KeyEvent.VK_UNDEFINED;

    /** A key for each button. Player 1 has two such sets. */
    enum KeySet {
        FIRST(1, "key.%s.1", "UP DOWN LEFT RIGHT Z X ENTER SHIFT"),
        SECOND(1, "key.%s.2", "W S A D J K none none"),
        PLAYER_TWO(2, "key.p2-%s", "W S A D F G E Q");

        final int player;
        private final String preference;

        /** In the order of the buttons. */
        private final String defaults;

        KeySet(int player, String preference, String defaults) {
            this.player = player;
            this.preference = preference;
            this.defaults = defaults;
        }
    }

    /** The place of one key in the map. */
    record Slot(KeySet set, Button button) {
        private String preference() {
            return set.preference.replace("%s", Words.of(button));
        }

        @SuppressWarnings("EnumOrdinal")
        private int defaultKey() {
            return code(set.defaults.split(" ", -1)[button.ordinal()]).orElseThrow();
        }
    }

    private final Preferences preferences;

    public KeyMap(Preferences preferences) {
        this.preferences = preferences;
    }

    /** What a key presses for one player, if anything. */
    public Optional<Button> button(int player, KeyEvent key) {
        List<Slot> pressed = pressedBy(player, key);
        return pressed.stream()
                .filter(slot -> chosen(slot).isPresent())
                .findFirst()
                .or(() -> pressed.stream().findFirst())
                .map(Slot::button);
    }

    int key(Slot slot) {
        return chosen(slot).orElseGet(slot::defaultKey);
    }

    /** Gives a key to a button, taking it from the same player's others. */
    void bind(Slot slot, KeyEvent key) {
        pressedBy(slot.set().player, key).forEach(this::clear);
        preferences.put(slot.preference(), name(KeyPlaces.code(key)));
    }

    void clear(Slot slot) {
        preferences.put(slot.preference(), name(NO_KEY));
    }

    void restoreDefaults() {
        slots().forEach(slot -> preferences.put(slot.preference(), "default"));
    }

    private List<Slot> pressedBy(int player, KeyEvent key) {
        int place = KeyPlaces.place(key);
        return slots().stream()
                .filter(slot -> slot.set().player == player && key(slot) != NO_KEY)
                .filter(slot -> chosen(slot)
                        .map(code -> code == key.getKeyCode() || code == key.getExtendedKeyCode())
                        .orElse(slot.defaultKey() == place))
                .toList();
    }

    private Optional<Integer> chosen(Slot slot) {
        return preferences.get(slot.preference()).flatMap(KeyMap::code);
    }

    private static List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        for (KeySet set : KeySet.values()) {
            for (Button button : Button.values()) {
                slots.add(new Slot(set, button));
            }
        }
        return slots;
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
