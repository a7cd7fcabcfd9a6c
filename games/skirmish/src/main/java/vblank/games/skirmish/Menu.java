package vblank.games.skirmish;

import java.util.List;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.view.Sounds;

/** A list of choices, for the mouse or the pad. */
final class Menu {
    static final int ROW_HEIGHT = 9;

    /** {@code note} stands at the right of the row. */
    record Item(String label, String note, Runnable action) {
        Item(String label, Runnable action) {
            this(label, "", action);
        }
    }

    private final Session session;
    private final List<Item> items;
    private final int left;
    private final int top;
    private final int width;
    private int index;

    Menu(Session session, int top, int width, List<Item> items) {
        this.session = session;
        this.items = items;
        this.left = (Screen.WIDTH - width) / 2;
        this.top = top;
        this.width = width;
    }

    int height() {
        return items.size() * ROW_HEIGHT;
    }

    int index() {
        return index;
    }

    void update() {
        Pointer pointer = session.pointer;
        int was = index;
        boolean over = pointer.byMouse && pointer.within(left, top, width, height());
        if (over && pointer.stirred) index = (pointer.y - top) / ROW_HEIGHT;
        if (session.pressed(Button.DOWN)) index = (index + 1) % items.size();
        if (session.pressed(Button.UP)) index = (index + items.size() - 1) % items.size();
        if (index != was) session.play(Sounds.TICK);
        if (session.pressed(Button.START) || session.pressed(Button.A) || (over && pointer.pressed)) {
            session.play(Sounds.SELECT);
            items.get(index).action().run();
        }
    }

    void draw(Screen screen) {
        for (int row = 0; row < items.size(); row++) {
            Item item = items.get(row);
            int y = top + row * ROW_HEIGHT;
            if (row == index) {
                screen.fillRect(left, y, width, ROW_HEIGHT, Palette.BLUE);
                screen.text("▶", left + 2, y, Palette.YELLOW);
            }
            screen.text(item.label(), left + 9, y, Palette.WHITE);
            int colour = item.note().startsWith("★") ? Palette.YELLOW : row == index ? Palette.CYAN : Palette.GREY;
            screen.text(item.note(), left + width - 2 - screen.textWidth(item.note()), y, colour);
        }
    }

    static void frame(Screen screen, int x, int y, int width, int height) {
        screen.fillRect(x, y, width, height, Palette.NAVY);
        screen.rect(x, y, width, height, Palette.SLATE);
        screen.rect(x - 1, y - 1, width + 2, height + 2, Palette.BLACK);
    }
}
