package vblank.parts;

import java.util.function.Consumer;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.kit.Scene;

/**
 * Asks for a name. It can be typed, or picked from a board of letters by pad, mouse or finger.
 *
 * <pre>{@code
 * scenes.push(new NameEntry(console, "Who are you?", name -> {
 *     hero = name;
 *     scenes.pop();
 * }));
 * }</pre>
 */
public final class NameEntry implements Scene {
    /** The most characters in a name. */
    public static final int LONGEST = 10;

    /** The last two are the characters that Backspace and Enter type. */
    private static final String BOARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ- \b\n";

    private static final int COLUMNS = 10;
    private static final int KEY = 14;
    private static final int LEFT = 10;
    private static final int TOP = 52;

    /** A player who is still pressing Z as the game ends does not mean to be called ZZZ. */
    private static final double DEAF_TIME = 0.5;

    private final String question;
    private final Consumer<String> done;
    private final Pointers pointers;
    private Style style;
    private String name = "";
    private boolean finished;
    private int key;
    private double age;

    /** Makes a scene that gives {@code done} the name, which is never blank. */
    public NameEntry(Console console, String question, Consumer<String> done) {
        this.question = question;
        this.done = done;
        style = Style.of(console);
        pointers = new Pointers(console);
    }

    /** Starts with a name already there, such as the last one. */
    public NameEntry suggest(String start) {
        name = start.substring(0, Math.min(LONGEST, start.length()));
        return this;
    }

    /** Draws it in other colours. */
    public NameEntry style(Style colours) {
        style = colours;
        return this;
    }

    @Override
    public void update(Console console) {
        age += console.elapsed();
        for (int player = 1; player <= Console.PLAYERS; player++) {
            String keys = keys(player, console.input(player));
            for (int index = 0; index < keys.length() && age > DEAF_TIME && !finished; index++) {
                console.audio().play(Menu.TICK);
                enter(keys.charAt(index));
            }
        }
    }

    /** What a player has typed, and then what they have picked from the board. */
    private String keys(int player, Input input) {
        int step = Pads.step(input, Button.LEFT, Button.RIGHT) + COLUMNS * Pads.step(input, Button.UP, Button.DOWN);
        key = Math.floorMod(key + step, BOARD.length());
        boolean picked = input.pressed(Button.A);
        int column = Math.floorDiv(input.mouseX() - LEFT, KEY);
        int pointedAt = Math.floorDiv(input.mouseY() - TOP, KEY) * COLUMNS + column;
        boolean onBoard = column >= 0 && column < COLUMNS && pointedAt >= 0 && pointedAt < BOARD.length();
        if (pointers.stirred(player, input) && onBoard) {
            key = pointedAt;
            picked |= input.pressed(MouseButton.LEFT);
        }
        String keys = input.typed();
        if (picked) keys += BOARD.charAt(key);
        if (input.repeated(Button.B)) keys += '\b';
        return input.pressed(Button.START) ? keys + '\n' : keys;
    }

    private void enter(char letter) {
        if (letter == '\n') {
            finished = !name.isBlank();
            if (finished) done.accept(name.strip());
        } else if (letter == '\b') {
            name = name.substring(0, Math.max(0, name.length() - 1));
        } else if (name.length() < LONGEST && letter >= ' ' && !Character.isSurrogate(letter)) {
            name += letter;
        }
    }

    @Override
    public void draw(Screen screen) {
        int middle = Screen.WIDTH / 2;
        screen.clear(style.shadow());
        style.panel(screen, 4, 10, Screen.WIDTH - 8, 100);
        screen.centredText(question, middle, 16, style.accent());
        screen.centredText(name, middle, 28, style.ink(), 2);
        if ((int) (age * 3) % 2 == 0) screen.fillRect(middle + screen.textWidth(name) + 2, 29, 2, 14, style.accent());
        for (int each = 0; each < BOARD.length(); each++) {
            int x = LEFT + KEY * (each % COLUMNS);
            int y = TOP + KEY * (each / COLUMNS);
            screen.fillRect(x, y, KEY - 1, KEY - 1, each == key ? style.bar() : style.shadow());
            String label = switch (BOARD.charAt(each)) {
                case '\b' -> "←";
                case '\n' -> "OK";
                default -> BOARD.substring(each, each + 1);
            };
            screen.centredText(label, x + KEY / 2 - 1, y + 2, each == key ? style.accent() : style.ink());
        }
        screen.centredText("Type your name.    ⏵ done", middle, 97, style.faint());
    }
}
