package vblank.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.api.Sound;
import vblank.kit.Countdown;
import vblank.kit.Motion;
import vblank.kit.Scene;

/**
 * A list of choices on a panel, for any pad, the mouse or a finger. Push it on a scene stack, or call its
 * {@code update} and {@code draw} from your own. A list that is too long for the screen scrolls.
 *
 * <pre>{@code
 * Menu menu = new Menu(console)
 *         .title("Moon Cave")
 *         .add("Play", this::play)
 *         .add("Music", () -> music ? "on" : "off", () -> music = !music);
 * }</pre>
 */
public final class Menu implements Scene {
    /** The pixels from one choice to the next. */
    public static final int ROW_HEIGHT = 10;

    static final Sound TICK = Sound.pulse("A5").duty(0.25).length(0.03).volume(0.25);
    static final Sound CHOSEN =
            Sound.pulse("E5").slideTo("A5").length(0.07).volume(0.3).fadeOut();

    private static final int MARGIN = 4;
    private static final int INDENT = 8;

    private record Item(String label, Supplier<String> note, Runnable action) {}

    private final List<Item> items = new ArrayList<>();
    private final Countdown deaf = new Countdown();
    private final Pointers pointers;

    /** Measures text, since the place of each row has to be known in {@code update}, where there is no screen. */
    private final Screen ruler;

    private Style style;
    private Runnable back = () -> {};
    private String title = "";
    private String text = "";
    private int width = 64;
    private int bottom = -1;
    private int selected;
    private int firstShown;
    private boolean overlay = true;

    /** Makes a menu with no choices, in the middle of the screen. */
    public Menu(Console console) {
        style = Style.of(console);
        ruler = console.canvas(1, 1);
        pointers = new Pointers(console);
    }

    /** Adds a choice, and what it does. */
    public Menu add(String label, Runnable action) {
        return add(label, () -> "", action);
    }

    /** Adds a choice with a note at its right, such as a price or a setting. The note may change. */
    public Menu add(String label, Supplier<String> note, Runnable action) {
        items.add(new Item(label, note, action));
        return width(2 * INDENT + ruler.textWidth(label + "  " + note.get()));
    }

    /** Puts a heading over the choices. It is large if there is room. */
    public Menu title(String heading) {
        title = heading;
        return width(titleScale() * ruler.textWidth(heading) + MARGIN);
    }

    /** Puts some words between the heading and the choices. They are wrapped to fit, and line up at the left. */
    public Menu text(String words) {
        text = ruler.wrap(words, Screen.WIDTH - 3 * MARGIN);
        return width(ruler.textWidth(text) + MARGIN);
    }

    /** Makes the rows at least this many pixels wide. */
    public Menu width(int pixels) {
        width = Motion.clamp(pixels, width, Screen.WIDTH - 2 * MARGIN);
        return this;
    }

    /** Stands the panel on this row of the screen. */
    public Menu bottom(int y) {
        bottom = y;
        return this;
    }

    /** Draws it in other colours. */
    public Menu style(Style colours) {
        style = colours;
        return this;
    }

    /** Sets what B does. */
    public Menu onBack(Runnable action) {
        back = action;
        return this;
    }

    /** Takes no input at first, so that a player who is still pressing A does not choose by accident. */
    public Menu ignoreInputFor(double seconds) {
        deaf.start(seconds);
        return this;
    }

    /** Hides as much as the scene that it replaces, in the same colours if that is a menu. */
    Menu inPlaceOf(Scene scene) {
        overlay = scene.isOverlay();
        return scene instanceof Menu menu ? style(menu.style) : this;
    }

    /** The choice that is lit, counted from 0. */
    public int selected() {
        return selected;
    }

    /** Lights a choice, counted from 0, and scrolls to it. */
    public Menu select(int index) {
        selected = Motion.clamp(index, 0, Math.max(0, items.size() - 1));
        firstShown = Motion.clamp(firstShown, Math.min(selected, selected - shown() + 1), selected);
        return this;
    }

    @Override
    public void update(Console console) {
        deaf.update(console.elapsed());
        if (deaf.isRunning() || items.isEmpty()) return;
        int before = selected;
        boolean chosen = false;
        for (int player = 1; player <= Console.PLAYERS; player++) {
            Input input = console.input(player);
            int step = Pads.step(input, Button.UP, Button.DOWN);
            if (step != 0) select(Math.floorMod(selected + step, items.size()));
            chosen |= input.pressed(Button.A) || input.pressed(Button.START);
            if (pointers.stirred(player, input)) chosen |= point(input);
        }
        if (selected != before) console.audio().play(TICK);
        if (chosen) {
            console.audio().play(CHOSEN);
            items.get(selected).action().run();
        } else if (Pads.anyPressed(console, Button.B)) {
            back.run();
        }
    }

    /** Follows a pointer, and says whether it clicked a choice. A click on an arrow scrolls. */
    private boolean point(Input input) {
        if (Math.abs(input.mouseX() - Screen.WIDTH / 2) > width / 2) return false;
        boolean clicked = input.pressed(MouseButton.LEFT);
        int row = Math.floorDiv(input.mouseY() - rowsTop(), ROW_HEIGHT);
        boolean onChoice = row >= 0 && row < shown();
        if (onChoice || (clicked && scrolls() && row >= -1 && row <= shown())) select(firstShown + row);
        return onChoice && clicked;
    }

    @Override
    public void draw(Screen screen) {
        int middle = Screen.WIDTH / 2;
        int left = middle - width / 2;
        if (!overlay) screen.clear(style.shadow());
        style.panel(screen, left - MARGIN, top(), width + 2 * MARGIN, height());
        style.outlinedText(screen, title, middle, top() + MARGIN, style.accent(), titleScale());
        screen.text(text, middle - screen.textWidth(text) / 2, top() + MARGIN + titleHeight(), style.ink());
        int y = rowsTop();
        if (firstShown > 0) screen.centredText("▲", middle, y - Screen.LINE_HEIGHT, style.faint());
        for (int index = firstShown; index < firstShown + shown(); index++, y += ROW_HEIGHT) {
            Item item = items.get(index);
            if (index == selected && !deaf.isRunning()) {
                screen.fillRect(left, y, width, ROW_HEIGHT, style.bar());
                screen.text("▶", left + 2, y + 1, style.accent());
            }
            String note = item.note().get();
            screen.text(item.label(), left + INDENT, y + 1, style.ink());
            screen.text(note, left + width - 2 - screen.textWidth(note), y + 1, style.accent());
        }
        if (firstShown + shown() < items.size()) screen.centredText("▼", middle, y, style.faint());
    }

    @Override
    public boolean isOverlay() {
        return overlay;
    }

    private int titleScale() {
        return 2 * ruler.textWidth(title) <= Screen.WIDTH - 3 * MARGIN ? 2 : 1;
    }

    private int titleHeight() {
        return title.isEmpty() ? 0 : Screen.LINE_HEIGHT * titleScale() + 2;
    }

    private int headingHeight() {
        return titleHeight()
                + (text.isEmpty() ? 0 : Screen.LINE_HEIGHT * (int) text.lines().count() + 3);
    }

    /** How many rows there is room for. */
    private int room() {
        return ((bottom < 0 ? Screen.HEIGHT : bottom) - headingHeight() - 2 * MARGIN) / ROW_HEIGHT;
    }

    private boolean scrolls() {
        return items.size() > room();
    }

    /** A list that scrolls gives up a row at each end for an arrow. */
    private int shown() {
        return scrolls() ? Math.min(items.size(), Math.max(1, room() - 2)) : items.size();
    }

    private int height() {
        return headingHeight() + ROW_HEIGHT * (shown() + (scrolls() ? 2 : 0)) + 2 * MARGIN;
    }

    private int top() {
        return bottom < 0 ? (Screen.HEIGHT - height()) / 2 : bottom - height();
    }

    private int rowsTop() {
        return top() + MARGIN + headingHeight() + (scrolls() ? ROW_HEIGHT : 0);
    }
}
