package vblank.api;

/**
 * A game. The console makes one with the constructor that takes no arguments, boots it, and then updates and draws it
 * until the power goes off.
 *
 * <pre>{@code
 * public class Ball implements Cartridge {
 *     private int x = 80;
 *
 *     public void update(Console console) {
 *         if (console.input().held(Button.LEFT)) x--;
 *         if (console.input().held(Button.RIGHT)) x++;
 *     }
 *
 *     public void draw(Screen screen) {
 *         screen.clear(Palette.NAVY);
 *         screen.fillCircle(x, 60, 4, Palette.YELLOW);
 *     }
 * }
 * }</pre>
 */
public interface Cartridge {
    /** Runs once, before the first update. The console may be kept in a field and used in {@link #draw}. */
    default void boot(Console console) {}

    /** Moves the game on by {@link Console#elapsed()} seconds. */
    void update(Console console);

    /**
     * Draws one frame. There may be several draws between two updates, or several updates between two draws, so change
     * the game's state in {@link #update} only. What the page holds at first depends on the buffering mode: cover all
     * of it.
     */
    void draw(Screen screen);
}
