package vblank.games.skirmish;

import vblank.games.skirmish.rules.UnitType;

/** The buttons of the panel, with their places on the screen. */
enum Tool {
    ALL(51, 17, "Select your whole army"),
    SQUAD(69, 11, "Select and follow the next squad"),
    TROOPER(81, 18, "Trooper: beats tanks"),
    BUGGY(100, 20, "Buggy: fast, beats troopers"),
    TANK(121, 20, "Tank: tough, beats buggies"),
    OFFICER(142, 18, "Officer: leads a squad"),
    PAGES(139, 95, 10, 10, "Show the pages (Shift)"),
    PAUSE(150, 95, 10, 10, "Pause and help (Enter)");

    final int x;
    final int y;
    final int width;
    final int height;
    final String tip;

    Tool(int x, int width, String tip) {
        this(x, 106, width, 14, tip);
    }

    Tool(int x, int y, int width, int height, String tip) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.tip = tip;
    }

    /** What it buys, or {@link UnitType#HQ}, which is not for sale. */
    UnitType kind() {
        return switch (this) {
            case TROOPER -> UnitType.TROOPER;
            case BUGGY -> UnitType.BUGGY;
            case TANK -> UnitType.TANK;
            case OFFICER -> UnitType.OFFICER;
            case ALL, SQUAD, PAGES, PAUSE -> UnitType.HQ;
        };
    }
}
