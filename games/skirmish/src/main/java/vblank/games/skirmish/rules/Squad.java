package vblank.games.skirmish.rules;

import java.util.function.Predicate;

/** Some of one army's units, as a bit for each of up to 128 slots. */
public record Squad(long low, long high) {
    public static final Squad EMPTY = new Squad(0, 0);

    /** The living units of an army that pass a test. */
    public static Squad of(Army army, Predicate<Unit> test) {
        long low = 0;
        long high = 0;
        for (Unit unit : army.units) {
            if (unit.health == 0 || !test.test(unit)) continue;
            if (unit.slot < Long.SIZE) low |= 1L << unit.slot;
            else high |= 1L << (unit.slot - Long.SIZE);
        }
        return new Squad(low, high);
    }

    Squad with(int slot) {
        return slot < Long.SIZE ? new Squad(low | 1L << slot, high) : new Squad(low, high | 1L << (slot - Long.SIZE));
    }

    public boolean has(int slot) {
        return ((slot < Long.SIZE ? low >>> slot : high >>> (slot - Long.SIZE)) & 1) != 0;
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** How many members have a lower slot. */
    int rank(int slot) {
        return slot < Long.SIZE
                ? Long.bitCount(low & ((1L << slot) - 1))
                : Long.bitCount(low) + Long.bitCount(high & ((1L << (slot - Long.SIZE)) - 1));
    }
}
