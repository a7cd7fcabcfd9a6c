package vblank.games.skirmish;

import java.util.List;
import vblank.api.Screen;
import vblank.games.skirmish.rules.UnitType;

/** The buttons of the panel, with their places on the screen. */
enum Tool {
    ALL(51, 17, UnitType.HQ, "Select your whole army"),
    NEXT(69, 20, UnitType.HQ, "Go to your next squad"),
    TROOPER(90, 17, UnitType.TROOPER, "Buy a trooper: beats tanks"),
    BUGGY(108, 17, UnitType.BUGGY, "Buy a buggy: beats troopers"),
    TANK(126, 17, UnitType.TANK, "Buy a tank: beats buggies"),
    OFFICER(144, 16, UnitType.OFFICER, "Buy an officer: leads a squad");

    static final List<Tool> ROW = List.of(values());
    static final int TOP = 103;
    static final int HEIGHT = Screen.HEIGHT - TOP;

    final int x;
    final int width;

    /** What it buys, or {@link UnitType#HQ}, which is not for sale. */
    final UnitType kind;

    final String tip;

    Tool(int x, int width, UnitType kind, String tip) {
        this.x = x;
        this.width = width;
        this.kind = kind;
        this.tip = tip;
    }
}
