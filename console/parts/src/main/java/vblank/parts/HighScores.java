package vblank.parts;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.Scene;
import vblank.kit.SceneStack;

/**
 * The five best scores and who made them, kept in a {@link SaveData}.
 *
 * <pre>{@code
 * HighScores scores = new HighScores(console, save, "scores");
 *
 * scores.offer(scenes, points, this::showTitle);      // when the game ends
 * scores.show(scenes);                                // from the title's menu
 * }</pre>
 */
public final class HighScores {
    /** The rows of the table. */
    public static final int PLACES = 5;

    /** One row of the table. */
    public record Entry(String name, int points) {}

    private final Console console;
    private final SaveData save;
    private final String table;
    private Style style;

    /** Opens the table that is saved under a name. A game may have several, such as one for each level. */
    public HighScores(Console console, SaveData save, String table) {
        this.console = console;
        this.save = save;
        this.table = table;
        style = Style.of(console);
    }

    /** Draws its screens in other colours. */
    public HighScores style(Style colours) {
        style = colours;
        return this;
    }

    /** The rows that are filled, the best first. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (int place = 0; save.has(table + place); place++) {
            entries.add(new Entry(save.getString(table + place + " by", ""), save.getInt(table + place, 0)));
        }
        return entries;
    }

    /** Whether a score would get into the table. It must be above 0. */
    public boolean qualifies(int points) {
        return points > 0 && placeOf(points) < PLACES;
    }

    /** Saves a score, if it qualifies. Of equal scores, the older stays ahead. */
    public void add(String name, int points) {
        if (!qualifies(points)) return;
        List<Entry> entries = entries();
        entries.add(placeOf(points), new Entry(name, points));
        // From the bottom up, so that a save that turns out to be full has lost no row.
        for (int place = Math.min(PLACES, entries.size()) - 1; place >= 0; place--) put(place, entries.get(place));
    }

    /** Asks for a name if the score qualifies, shows the table, and then does something. */
    public void offer(SceneStack scenes, int points, Runnable afterwards) {
        if (!qualifies(points)) {
            scenes.push(new Table(scenes, -1, afterwards));
            return;
        }
        // The score is saved at once, in case the player quits without giving a name.
        int place = placeOf(points);
        add("?", points);
        NameEntry entry = new NameEntry(console, points + " is a high score! Your name?", name -> {
            put(place, new Entry(name, points));
            save.put(table + " last name", name);
            scenes.replace(new Table(scenes, place, afterwards));
        });
        scenes.push(entry.style(style).suggest(save.getString(table + " last name", "")));
    }

    /** Shows the table until a button is pressed. */
    public void show(SceneStack scenes) {
        scenes.push(new Table(scenes, -1, () -> {}));
    }

    private int placeOf(int points) {
        return (int)
                entries().stream().filter(entry -> entry.points() >= points).count();
    }

    private void put(int place, Entry entry) {
        save.put(table + place + " by", entry.name());
        save.put(table + place, entry.points());
    }

    /** The table, drawn over the blank lines of a menu that has one choice. */
    private final class Table implements Scene {
        private final List<Entry> entries = entries();
        private final int newest;
        private final Menu menu;

        Table(SceneStack scenes, int newest, Runnable afterwards) {
            this.newest = newest;
            Runnable close = () -> {
                scenes.pop();
                afterwards.run();
            };
            menu = new Menu(console).style(style).title("High scores").text(" \n".repeat(PLACES + 1));
            menu.width(124).bottom(104).add("OK", close).onBack(close).ignoreInputFor(0.3);
        }

        @Override
        public void update(Console console) {
            menu.update(console);
        }

        @Override
        public void draw(Screen screen) {
            screen.clear(style.shadow());
            menu.draw(screen);
            for (int place = 0; place < PLACES; place++) {
                boolean filled = place < entries.size();
                String name = (place + 1) + "  " + (filled ? entries.get(place).name() : "");
                String points = filled ? "" + entries.get(place).points() : "-";
                int colour = place == newest ? style.accent() : filled ? style.ink() : style.faint();
                style.row(screen, name, points, 22, 41 + 9 * place, 116, colour);
            }
        }
    }
}
