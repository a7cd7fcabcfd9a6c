package vblank.api;

/**
 * The pad and the mouse. The answers change between updates only, and a tap shorter than an update still shows as
 * pressed and held for one.
 *
 * <pre>{@code
 * Input input = console.input();
 * if (input.held(Button.RIGHT)) x++;
 * if (input.pressed(Button.A)) jump();
 * }</pre>
 */
public interface Input {
    /** Whether the button is down. */
    boolean held(Button button);

    /** Whether the mouse button is down. */
    boolean held(MouseButton button);

    /** Whether the button went down since the last update. */
    boolean pressed(Button button);

    /** Whether the mouse button went down since the last update. */
    boolean pressed(MouseButton button);

    /** Whether the button, held in the last update, has come up. */
    boolean released(Button button);

    /** Whether the mouse button, held in the last update, has come up. */
    boolean released(MouseButton button);

    /** As {@link #pressed(Button)}, and then again ten times a second once the button has been held for 0.3 seconds. */
    boolean repeated(Button button);

    /**
     * The text typed since the last update, with {@code \b} for Backspace and {@code \n} for Enter. While a game calls
     * this in every update, the keys that type text stop being pad buttons and console keys. Enter is both: it types
     * and it presses Start.
     */
    String typed();

    /** The pointer's column, 0 to 159. */
    int mouseX();

    /** The pointer's row, 0 to 119. */
    int mouseY();
}
