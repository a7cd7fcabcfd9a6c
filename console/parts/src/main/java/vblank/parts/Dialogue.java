package vblank.parts;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.Scene;
import vblank.kit.SceneStack;

/**
 * Speech in a box at the foot of the screen, typed out a page at a time. It may end on a choice. It takes itself off
 * the scene stack before it does anything, so a choice can start another dialogue.
 *
 * <pre>{@code
 * scenes.push(new Dialogue(console, scenes)
 *         .say("Smith", "That sword has seen better days.")
 *         .say("Smith", "Shall I sharpen it?")
 *         .choice("Yes, please", () -> damage++)
 *         .choice("Not now", () -> {}));
 * }</pre>
 */
public final class Dialogue implements Scene {
    private static final int LINES = 3;
    private static final int TOP = 85;
    private static final int LEFT = 7;
    private static final double LETTERS_A_SECOND = 50;

    private record Page(String speaker, String words) {}

    private final List<Page> pages = new ArrayList<>();
    private final SceneStack scenes;
    private final Screen ruler;
    private final Menu choices;
    private Style style;
    private Runnable afterwards = () -> {};
    private boolean asks;
    private int page;
    private double typed;

    /** Makes a dialogue with nothing to say yet. */
    public Dialogue(Console console, SceneStack scenes) {
        this.scenes = scenes;
        style = Style.of(console);
        ruler = console.canvas(1, 1);
        choices = new Menu(console).bottom(TOP - 10).ignoreInputFor(0.2);
    }

    /** Adds a speech, on as many pages as it needs. The speaker's name may be empty. */
    public Dialogue say(String speaker, String words) {
        List<String> lines = ruler.wrap(words, Screen.WIDTH - 3 * LEFT).lines().toList();
        for (int first = 0; first < lines.size(); first += LINES) {
            pages.add(new Page(
                    speaker, String.join("\n", lines.subList(first, Math.min(lines.size(), first + LINES)))));
        }
        return this;
    }

    /** Adds an answer to the last page, and what it does. */
    public Dialogue choice(String answer, Runnable action) {
        asks = true;
        choices.add(answer, () -> close(action));
        return this;
    }

    /** Sets what happens when it closes, after any choice. */
    public Dialogue then(Runnable action) {
        afterwards = action;
        return this;
    }

    /** Draws it in other colours. */
    public Dialogue style(Style colours) {
        style = colours;
        choices.style(colours);
        return this;
    }

    @Override
    public void update(Console console) {
        boolean onward = Pads.confirmed(console) || Pads.anyPressed(console, Button.B);
        if (isTyping()) {
            typed = onward ? Integer.MAX_VALUE : typed + LETTERS_A_SECOND * console.elapsed();
        } else if (isAsking()) {
            choices.update(console);
        } else if (onward && page + 1 < pages.size()) {
            console.audio().play(Menu.TICK);
            page++;
            typed = 0;
        } else if (onward || pages.isEmpty()) {
            close(() -> {});
        }
    }

    @Override
    public void draw(Screen screen) {
        if (isAsking()) choices.draw(screen);
        if (pages.isEmpty()) return;
        Page shown = pages.get(page);
        style.panel(screen, 1, TOP, Screen.WIDTH - 2, Screen.HEIGHT - TOP - 1);
        if (!shown.speaker().isEmpty()) {
            style.notice(
                    screen, shown.speaker(), LEFT + 2 + screen.textWidth(shown.speaker()) / 2, TOP - 7, style.accent());
        }
        screen.text(isTyping() ? shown.words().substring(0, (int) typed) : shown.words(), LEFT, TOP + 6, style.ink());
        if (!isTyping() && !isAsking()) screen.text("Ⓐ", Screen.WIDTH - 12, Screen.HEIGHT - 13, style.accent());
    }

    @Override
    public boolean isOverlay() {
        return true;
    }

    private boolean isTyping() {
        return page < pages.size() && typed < pages.get(page).words().length();
    }

    private boolean isAsking() {
        return asks && page + 1 >= pages.size() && !isTyping();
    }

    private void close(Runnable action) {
        scenes.pop();
        action.run();
        afterwards.run();
    }
}
