package vblank.api;

/**
 * The memory map, a byte at a time. An address outside the regions named here, or a write to a read-only one, is a
 * fault.
 *
 * <pre>{@code
 * memory.poke(Memory.DRAW_PAGE + y * Screen.WIDTH + x, Palette.RED);
 * if (score > memory.peekInt(Memory.SAVE)) memory.pokeInt(Memory.SAVE, score);
 * }</pre>
 */
public interface Memory {
    /** The page being drawn: byte {@code y * 160 + x} is a palette index. */
    int DRAW_PAGE = 0x0000;

    /** The page on display, read-only here. With a single buffer it is the draw page. */
    int DISPLAYED_PAGE = 0x5000;

    /** The bytes in a page. */
    int PAGE_SIZE = Screen.WIDTH * Screen.HEIGHT;

    /** Red, green and blue for each of 256 colours, read by the beam as it scans. */
    int PALETTE = 0xA000;

    /** The 256 read-only register bytes. Those without a name here read as 0. */
    int REGISTERS = 0xA400;

    /** The line that the beam is on, 0 to 149. */
    int BEAM_LINE = 0xA400;

    /** The dot of its line that the beam is on, 0 to 199. */
    int BEAM_DOT = 0xA401;

    /** The refreshes since power-on, in four bytes: see {@link #peekInt}. */
    int REFRESH_COUNT = 0xA404;

    /** The buffering mode: 0 single, 1 copy, 2 flip, 3 triple, 4 the cartridge's own. */
    int MODE = 0xA408;

    /** 1 with vsync on, 0 with it off. */
    int VSYNC = 0xA409;

    /** The loop: 0 uncapped, 1 nap, 2 variable, 3 fixed, 4 adaptive, 5 the cartridge's own. */
    int LOOP = 0xA40A;

    /** A bit for each {@link Button} held, from UP (1) to SELECT (128). Pads 2 to 4 are the next three bytes. */
    int PAD = 0xA410;

    /** The pointer's column. */
    int MOUSE_X = 0xA414;

    /** The pointer's row. */
    int MOUSE_Y = 0xA415;

    /** A bit for each {@link MouseButton} held. */
    int MOUSE_BUTTONS = 0xA416;

    /** Up to 31 bytes of {@link Input#typed} text in UTF-8, and then zeros. */
    int TYPED = 0xA420;

    /** Save RAM, kept between runs. It starts as zeros. */
    int SAVE = 0xB000;

    /** The bytes of save RAM. */
    int SAVE_SIZE = 0x1000;

    /** Reads a byte, 0 to 255. */
    int peek(int address);

    /** Writes the low eight bits of the value. */
    void poke(int address, int value);

    /** Reads four bytes as an int, lowest first. */
    int peekInt(int address);

    /** Writes an int as four bytes, lowest first. */
    void pokeInt(int address, int value);
}
