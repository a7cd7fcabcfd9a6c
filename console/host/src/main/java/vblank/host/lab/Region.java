package vblank.host.lab;

import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;

/** The parts of the memory map, and what a byte in each means. */
public enum Region {
    DRAW_PAGE("Draw page", Memory.DRAW_PAGE, Memory.PAGE_SIZE),
    DISPLAYED_PAGE("Displayed page", Memory.DISPLAYED_PAGE, Memory.PAGE_SIZE),
    PALETTE("Palette", Memory.PALETTE, 3 * Palette.SIZE),
    REGISTERS("Registers", Memory.REGISTERS, 256),
    SAVE("Save RAM", Memory.SAVE, Memory.SAVE_SIZE);

    private static final Map<Integer, String> REGISTER_NAMES = Map.of(
            Memory.BEAM_LINE, "the beam's line",
            Memory.BEAM_DOT, "the beam's dot",
            Memory.MODE, "the mode (0 single, 1 copy, 2 flip, 3 triple, 4 own)",
            Memory.VSYNC, "vsync (0 off, 1 on)",
            Memory.LOOP, "the loop (0 uncapped, 1 nap, 2 variable, 3 fixed, 4 adaptive, 5 own)",
            Memory.MOUSE_X, "the mouse's x",
            Memory.MOUSE_Y, "the mouse's y",
            Memory.MOUSE_BUTTONS, "the mouse's buttons");

    public final String title;
    public final int start;
    public final int size;

    Region(String title, int start, int size) {
        this.title = title;
        this.start = start;
        this.size = size;
    }

    public boolean isPage() {
        return size == Memory.PAGE_SIZE;
    }

    /** A sentence about the byte at an offset. */
    public String describe(int offset, IntUnaryOperator memory) {
        int address = start + offset;
        String meaning = switch (this) {
            case DRAW_PAGE, DISPLAYED_PAGE ->
                String.format(
                        Locale.ROOT, "the colour of pixel (%d, %d)", offset % Screen.WIDTH, offset / Screen.WIDTH);
            case PALETTE -> "the " + new String[] {"red", "green", "blue"}[offset % 3] + " of colour " + offset / 3;
            case REGISTERS ->
                address >= Memory.REFRESH_COUNT && address < Memory.REFRESH_COUNT + Integer.BYTES
                        ? "byte " + (address - Memory.REFRESH_COUNT) + " of the refresh count"
                        : address >= Memory.PAD && address < Memory.PAD + Console.PLAYERS
                                ? "pad " + (address - Memory.PAD + 1) + ", a bit for each button"
                                : address >= Memory.TYPED && address < Memory.TYPED + 32
                                        ? "typed text"
                                        : REGISTER_NAMES.getOrDefault(address, "not used");
            case SAVE -> "byte " + offset + " of the saved game";
        };
        return String.format(
                Locale.ROOT, "0x%04X holds 0x%02X = %<d: %s", address, memory.applyAsInt(address), meaning);
    }

    /** A few words for the margin of the row that starts at an offset. */
    public String margin(int offset, int length) {
        int x = offset % Screen.WIDTH;
        return switch (this) {
            case DRAW_PAGE, DISPLAYED_PAGE ->
                String.format(Locale.ROOT, "y %d, x %d\u2013%d", offset / Screen.WIDTH, x, x + length - 1);
            case PALETTE -> String.format(Locale.ROOT, "colours %d\u2013%d", offset / 3, (offset + length - 1) / 3);
            case REGISTERS ->
                start + offset < Memory.PAD ? "beam, settings" : start + offset <= Memory.MOUSE_X ? "pads, mouse" : "";
            case SAVE -> "";
        };
    }
}
