package vblank.games.skirmish.rules;

/**
 * A delayed event: an order on one leg of its journey, sent in one update and due in a later one.
 *
 * @param squad those who will hear it
 * @param bearer the slot of the unit that it travels to
 */
public record Signal(Leg leg, int side, Order order, Squad squad, int bearer, int fromX, int fromY, int sent, int due) {
    public enum Leg {
        /** From headquarters to an officer. */
        RADIO,
        /** From an officer to the troops within earshot. */
        SHOUT,
        /** From headquarters to troops who have no officer. */
        RUNNER
    }
}
