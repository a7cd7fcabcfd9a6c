package vblank.games.testcard;

import java.util.Locale;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;

/** A picture written straight into the draw page, a byte at a time, and a cursor that reads one byte back. */
final class PokeCard implements Card {
    static final int LEFT = 32;
    static final int UPPER = 24;
    static final int WIDTH = 96;
    static final int HEIGHT = 64;

    private static final int[] RAMP = {1, 1, 2, 2, 8, 8, 9, 9, 10, 7, 13, 13, 12, 12, 5, 5};

    private int step;
    private int cursorX = 80;
    private int cursorY = 56;

    @Override
    public String title() {
        return "Direct poke";
    }

    @Override
    public String hint() {
        return "A pixel is the byte at y * 160 + x.\nArrows move the cursor that peeks.";
    }

    @Override
    public void update(Console console) {
        Input input = console.input();
        if (input.held(Button.LEFT) && cursorX > LEFT) cursorX--;
        if (input.held(Button.RIGHT) && cursorX < LEFT + WIDTH - 1) cursorX++;
        if (input.held(Button.UP) && cursorY > UPPER) cursorY--;
        if (input.held(Button.DOWN) && cursorY < UPPER + HEIGHT - 1) cursorY++;
        step++;
    }

    @Override
    public void draw(Screen screen, Console console) {
        Memory memory = console.memory();
        screen.clear(Palette.BLACK);
        screen.centredText("poke(address, ramp[(x ^ y) + t])", 80, 13, Palette.GREY);
        int t = step / 4;
        for (int y = 0; y < HEIGHT; y++) {
            int row = address(LEFT, UPPER + y);
            for (int x = 0; x < WIDTH; x++) {
                memory.poke(row + x, RAMP[(((x ^ y) + t) >> 2) & 15]);
            }
        }
        int address = address(cursorX, cursorY);
        String hex = Integer.toHexString(0x10000 + address).substring(1).toUpperCase(Locale.ROOT);
        screen.text(cursorX + "," + cursorY, 14, 92, Palette.GREY);
        screen.text("peek(0x" + hex + ") = " + memory.peek(address), 56, 92, Palette.WHITE);
        screen.rect(cursorX - 3, cursorY - 3, 7, 7, Palette.BLACK);
        screen.rect(cursorX - 2, cursorY - 2, 5, 5, Palette.WHITE);
    }

    private static int address(int x, int y) {
        return Memory.DRAW_PAGE + y * Screen.WIDTH + x;
    }
}
