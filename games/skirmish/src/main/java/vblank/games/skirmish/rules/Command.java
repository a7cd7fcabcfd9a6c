package vblank.games.skirmish.rules;

/** What a player or a planner asks of headquarters. It is the only way in which either changes a battle. */
public sealed interface Command {
    record Buy(int side, UnitType kind) implements Command {}

    /** If the squad includes headquarters, later recruits go to the same place. */
    record March(int side, Squad squad, int x, int y) implements Command {}
}
