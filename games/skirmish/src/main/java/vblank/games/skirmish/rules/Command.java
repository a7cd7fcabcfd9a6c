package vblank.games.skirmish.rules;

/** What a player or a planner asks of headquarters. It is the only way in which either changes a battle. */
public sealed interface Command {
    /** The recruit takes the order and the officer of the unit in slot {@code joins}, which may be headquarters. */
    record Buy(int side, int commander, UnitType kind, int joins) implements Command {}

    /** Sends a squad to a place, and after the enemy whose id is {@code quarry}, unless that is {@link Unit#NOBODY}. */
    record March(int side, Squad squad, int x, int y, int quarry) implements Command {
        public March(int side, Squad squad, int x, int y) {
            this(side, squad, x, y, Unit.NOBODY);
        }
    }

    /** A second commander takes over half of blue's squads, or hands them back. */
    record Share(boolean shared) implements Command {}
}
