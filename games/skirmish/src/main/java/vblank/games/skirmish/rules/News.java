package vblank.games.skirmish.rules;

/** What one update can report to a side. The rules only note it; sound and messages are the listener's business. */
public enum News {
    SHOT,
    SHELL,
    UNIT_DOWN,
    HQ_HIT,
    RECRUITED,
    NO_ORE,
    ARMY_FULL,
    ORDER_SENT,
    NO_OFFICER,
    NO_RADIO,
    ORDER_HEARD,
    ORDER_LOST,
    LINES_BUSY,
    OFFICER_HIT,
    OFFICER_DOWN,
    CRYSTAL_WON,
    CRYSTAL_LOST;

    @SuppressWarnings("EnumOrdinal") // the bit is never stored outside a running battle
    final int bit = 1 << ordinal();
}
