package vblank.desktop.keys;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.KeyStroke;
import vblank.api.Button;
import vblank.desktop.ui.Preferences;
import vblank.machine.model.Words;

/**
 * Which keys and gamepad controls press which buttons. A default key is known by its place, so that WASD keeps its shape
 * on any layout. A key that the user chose is known by its name, and wins over a default.
 */
public final class KeyMap {
    private static final String NONE = "none";
    private static final int EVERY_GAMEPAD = 0;

    /** A key, or a gamepad's control, for each button. */
    enum KeySet {
        FIRST(1, "key.*.1", "UP DOWN LEFT RIGHT Z X ENTER SHIFT"),
        SECOND(1, "key.*.2", "W S A D J K none none"),
        PLAYER_TWO(2, "key.p2-*", "W S A D F G E Q"),
        GAMEPAD(EVERY_GAMEPAD, "gamepad.*.1", "pad-up pad-down pad-left pad-right south east start back"),
        GAMEPAD_SECOND(EVERY_GAMEPAD, "gamepad.*.2", "stick-up stick-down stick-left stick-right north west none none");

        private final int player;
        private final String preference;

        /** In the order of the buttons. */
        private final String defaults;

        KeySet(int player, String preference, String defaults) {
            this.player = player;
            this.preference = preference;
            this.defaults = defaults;
        }

        boolean isGamepad() {
            return player == EVERY_GAMEPAD;
        }
    }

    /** One entry of the map. */
    record Slot(KeySet set, Button button) {
        private String preference() {
            return set.preference.replace("*", Words.of(button));
        }

        @SuppressWarnings("EnumOrdinal")
        private String byDefault() {
            return set.defaults.split(" ", -1)[button.ordinal()];
        }
    }

    private static final List<Slot> SLOTS = Arrays.stream(KeySet.values())
            .flatMap(set -> Arrays.stream(Button.values()).map(button -> new Slot(set, button)))
            .toList();

    private final Preferences preferences;

    public KeyMap(Preferences preferences) {
        this.preferences = preferences;
    }

    /** What a key presses for player 1 or 2, if anything. */
    public Optional<Button> button(int player, KeyEvent key) {
        return winner(pressedBy(player, key));
    }

    public Optional<Button> button(GamepadControl control) {
        return winner(pressedBy(control));
    }

    /** Gives a key to a button, taking it from the same player's others. */
    void bind(Slot slot, KeyEvent key) {
        pressedBy(slot.set().player, key).forEach(this::clear);
        preferences.put(slot.preference(), name(KeyPlaces.code(key)));
    }

    void bind(Slot slot, GamepadControl control) {
        pressedBy(control).forEach(this::clear);
        preferences.put(slot.preference(), Words.of(control));
    }

    void clear(Slot slot) {
        preferences.put(slot.preference(), NONE);
    }

    void restoreDefaults() {
        SLOTS.forEach(slot -> preferences.put(slot.preference(), "default"));
    }

    /** The key that presses a button for player 1 or 2. With two players, the first has lost those that the second uses. */
    Optional<String> key(int player, Button button, int players) {
        List<String> taken = SLOTS.stream()
                .filter(slot -> slot.set().player == 2 && player == 1 && players > 1)
                .flatMap(slot -> label(slot).stream())
                .toList();
        return SLOTS.stream()
                .filter(slot -> slot.set().player == player && slot.button() == button)
                .flatMap(slot -> label(slot).stream())
                .filter(label -> !taken.contains(label))
                .findFirst();
    }

    /** What to call a slot's key or control, if it has one. */
    Optional<String> label(Slot slot) {
        String name = chosen(slot).orElseGet(slot::byDefault);
        return slot.set().isGamepad()
                ? control(name).map(control -> Words.of(control).replace('-', ' '))
                : code(name).map(KeyEvent::getKeyText);
    }

    private Optional<Button> winner(List<Slot> pressed) {
        return pressed.stream()
                .filter(slot -> chosen(slot).isPresent())
                .findFirst()
                .or(() -> pressed.stream().findFirst())
                .map(Slot::button);
    }

    private List<Slot> pressedBy(int player, KeyEvent key) {
        Optional<Integer> place = Optional.of(KeyPlaces.place(key));
        List<Integer> codes = List.of(key.getKeyCode(), key.getExtendedKeyCode());
        return slots(
                player,
                name -> code(name).filter(codes::contains).isPresent(),
                name -> code(name).equals(place));
    }

    private List<Slot> pressedBy(GamepadControl control) {
        Predicate<String> named = name -> control(name).equals(Optional.of(control));
        return slots(EVERY_GAMEPAD, named, named);
    }

    private List<Slot> slots(int player, Predicate<String> ifChosen, Predicate<String> ifDefault) {
        return SLOTS.stream()
                .filter(slot -> slot.set().player == player)
                .filter(slot -> chosen(slot).map(ifChosen::test).orElseGet(() -> ifDefault.test(slot.byDefault())))
                .toList();
    }

    /** The name in the settings. One that means nothing leaves the default in force. */
    private Optional<String> chosen(Slot slot) {
        return preferences
                .get(slot.preference())
                .filter(name -> name.equalsIgnoreCase(NONE)
                        || (slot.set().isGamepad()
                                ? control(name).isPresent()
                                : code(name).isPresent()));
    }

    /** The name in the settings file, which unlike a key's label is the same in every language. */
    private static String name(int key) {
        if (key == KeyEvent.VK_UNDEFINED) {
            return NONE;
        }
        String name = KeyStroke.getKeyStroke(key, 0).toString().replace("pressed ", "");
        return name.equals("UNKNOWN") ? "code " + key : name;
    }

    private static Optional<Integer> code(String name) {
        String word = name.toUpperCase(Locale.ROOT);
        if (word.matches("CODE [1-9][0-9]{0,8}")) {
            return Optional.of(Integer.parseInt(word.substring("CODE ".length())));
        }
        return Optional.ofNullable(KeyStroke.getKeyStroke(word)).map(KeyStroke::getKeyCode);
    }

    private static Optional<GamepadControl> control(String name) {
        return Arrays.stream(GamepadControl.values())
                .filter(control -> Words.of(control).equals(Words.clean(name)))
                .findFirst();
    }
}
