package vblank.machine.model;

import vblank.api.Screen;

/** Where the beam is when. A dot is both a place on a line and the machine's unit of time, counted from power-on. */
public final class Beam {
    public static final int DOTS_PER_LINE = 200;
    public static final int LINES = 150;
    public static final int DOTS_PER_REFRESH = DOTS_PER_LINE * LINES;
    public static final int REFRESHES_PER_SECOND = 60;
    public static final int DOTS_PER_SECOND = DOTS_PER_REFRESH * REFRESHES_PER_SECOND;

    /** The first line of the vertical blank. */
    public static final int BLANK_LINE = Screen.HEIGHT;

    /** The dot of a refresh at which the vertical blank begins. */
    public static final int BLANK_DOT = BLANK_LINE * DOTS_PER_LINE;

    /** The visible dots of a refresh, and so the bytes of a page. */
    public static final int PIXELS = Screen.WIDTH * Screen.HEIGHT;

    private Beam() {}

    public static long refresh(long dot) {
        return dot / DOTS_PER_REFRESH;
    }

    public static int line(long dot) {
        return (int) (dot % DOTS_PER_REFRESH) / DOTS_PER_LINE;
    }

    /** The dot's place on its line. */
    public static int column(long dot) {
        return (int) (dot % DOTS_PER_LINE);
    }

    /** The first dot, from this one on, that starts the line. */
    public static long nextStartOf(int line, long dot) {
        return dot + Math.floorMod((long) line * DOTS_PER_LINE - dot, DOTS_PER_REFRESH);
    }

    /** How many bytes the beam reads before this dot, from power-on. Modulo {@link #PIXELS} it is the next address. */
    public static long bytesBefore(long dot) {
        int line = line(dot);
        int inRefresh = line >= BLANK_LINE ? PIXELS : line * Screen.WIDTH + Math.min(column(dot), Screen.WIDTH);
        return refresh(dot) * PIXELS + inRefresh;
    }

    /** The dot at which the beam reads the byte with this number: the reverse of {@link #bytesBefore}. */
    public static long dotOfByte(long number) {
        long address = number % PIXELS;
        return number / PIXELS * DOTS_PER_REFRESH + address / Screen.WIDTH * DOTS_PER_LINE + address % Screen.WIDTH;
    }

    public static double millis(long dots) {
        return dots * 1000.0 / DOTS_PER_SECOND;
    }
}
