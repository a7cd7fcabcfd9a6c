package vblank.games.skirmish;

import vblank.api.Button;
import vblank.api.Input;
import vblank.games.skirmish.view.Sounds;

/** Which button of the panel is in hand: the one under the mouse, or the one that the pad has stepped to after X. */
final class Toolbar {
    private static final Tool[] TOOLS = Tool.values();

    /** The pad steps along the bottom row only. It has keys of its own for the other two. */
    private static final int ROW = 6;

    /** The pad enters at {@link Tool#SQUAD}. */
    private static final int ENTRY = 1;

    /** Whether the pad is in the panel and not on the map. */
    boolean open;

    /** Whether {@link #tool} is lit. */
    boolean lit;

    private int index;

    Tool tool() {
        return TOOLS[index];
    }

    /** Returns whether the lit tool was pressed. */
    boolean update(Input input, Pointer pointer, Session session) {
        if (pointer.byMouse) {
            open = false;
            lit = false;
            for (int i = 0; i < TOOLS.length; i++) {
                if (pointer.within(TOOLS[i].x, TOOLS[i].y, TOOLS[i].width, TOOLS[i].height)) {
                    lit = true;
                    index = i;
                }
            }
        } else {
            int step = (input.repeated(Button.RIGHT) ? 1 : 0) - (input.repeated(Button.LEFT) ? 1 : 0);
            if (input.pressed(Button.B)) {
                open = !open;
                index = ENTRY;
            } else if (input.pressed(Button.UP)) {
                open = false;
            }
            if (open) index = (index + step + ROW) % ROW;
            if (input.pressed(Button.B) || (open && step != 0)) session.play(Sounds.TICK);
            lit = open;
        }
        return lit && pointer.pressed;
    }
}
