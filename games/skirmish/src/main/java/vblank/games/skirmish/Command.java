package vblank.games.skirmish;

/** What a player or a planner asks of headquarters. It is the only way in which either changes a battle. */
sealed interface Command {
    record Buy(int side, Kind kind) implements Command {}

    /** If the squad includes headquarters, later recruits go to the same place. */
    record March(int side, Squad squad, int x, int y) implements Command {}
}
