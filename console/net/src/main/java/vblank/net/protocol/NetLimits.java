package vblank.net.protocol;

/** What a host puts up with. docs/netplay.md states these. Times are in milliseconds. */
public final class NetLimits {
    public static final int GUESTS = 40;

    /** Guests, and browsers that are fetching the page. */
    public static final int CONNECTIONS = 100;

    /** The longest text from a guest, in bytes. */
    public static final int GUEST_TEXT = 4096;

    /** The longest from a host. It sends a long game's input in several. */
    public static final int HOST_TEXT = 1 << 16;

    /** What a guest may send in a second, on average, in bytes. */
    static final int RATE = 16_000;

    /** What a guest may send at once, as after a gap in the network. */
    static final int BURST = 4 * RATE;

    /** What each text counts for besides its letters, so that a flood of short ones is one too. */
    static final int PER_TEXT = 30;

    /** How far ahead of the host, in refreshes, a guest's input may be stamped. */
    static final int AHEAD = 120;

    /** How long a player may be silent, or keep the game waiting. */
    static final int PLAYER_SILENCE = 3000;

    /** How long anybody else may be silent, the host included. */
    static final int SILENCE = 10_000;

    private NetLimits() {}
}
