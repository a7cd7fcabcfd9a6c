package vblank.games.skirmish.rules;

/**
 * A delayed event: an order on one leg of its journey, sent in one update and due in a later one.
 *
 * @param squad those who will hear it
 * @param mast the site that it goes by: headquarters or a crystal
 * @param bearer the slot of the unit that it travels to
 */
public record Signal(Leg leg, int side, Order order, Squad squad, int mast, int bearer, int sent, int due) {
    public enum Leg {
        /** From headquarters to a crystal. */
        RELAY,
        /** From the mast to an officer within its range. */
        RADIO,
        /** From the mast to anyone else. */
        RUNNER,
        /** From the bearer to the troops around. */
        SHOUT
    }

    Signal then(Leg next, int tick, int delay) {
        return new Signal(next, side, order, squad, mast, bearer, tick, tick + delay);
    }
}
