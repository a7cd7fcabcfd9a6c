package vblank.games.skirmish;

import vblank.api.Button;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.parts.Pads;

/** One cursor for mouse, finger and pad. It follows whichever was used last, and A is its left button. */
final class Pointer {
    private static final int UNSEEN = -1;

    int x = Screen.WIDTH / 2;
    int y = 52;

    /** Whether the mouse is in charge. The arrows then scroll the map; otherwise they move the cursor. */
    boolean byMouse;

    /** Whether the mouse moved or was clicked in this update. */
    boolean stirred;

    boolean pressed;
    boolean held;
    boolean rightClicked;

    /** Set by a click and cleared by A or B. Until it is set, an arrow takes the cursor back from a nudged mouse. */
    private boolean mouseChosen;

    private int mouseX = UNSEEN;
    private int mouseY;

    void update(Input input) {
        boolean clicked = input.pressed(MouseButton.LEFT) || input.pressed(MouseButton.RIGHT);
        stirred = clicked || (mouseX != UNSEEN && (input.mouseX() != mouseX || input.mouseY() != mouseY));
        mouseX = input.mouseX();
        mouseY = input.mouseY();
        mouseChosen = clicked || (mouseChosen && !input.pressed(Button.A) && !input.pressed(Button.B));
        if (stirred) {
            byMouse = true;
            x = mouseX;
            y = mouseY;
        } else if (!mouseChosen && padUsed(input)) {
            byMouse = false;
        }
        pressed = input.pressed(MouseButton.LEFT) || input.pressed(Button.A);
        held = input.held(MouseButton.LEFT) || input.held(Button.A);
        rightClicked = input.pressed(MouseButton.RIGHT);
    }

    /** Places the pad's cursor. */
    void moveTo(int column, int row) {
        if (byMouse) return;
        x = column;
        y = row;
    }

    boolean within(int left, int top, int width, int height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    static boolean padUsed(Input input) {
        return input.pressed(Button.A) || input.pressed(Button.B) || Pads.across(input) != 0 || Pads.down(input) != 0;
    }
}
