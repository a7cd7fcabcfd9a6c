package vblank.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.api.Screen;

/** Draws a world's entities by layer. A radix sort keeps arrivals in order, takes linear time and allocates nothing. */
final class DrawOrder {
    private static final int DIGITS = 256;

    private final Roster<Entity>.Walk walk;
    private final List<Entity> entities = new ArrayList<>();
    private final int[] places = new int[DIGITS + 1];

    /** Each key is a layer in the high half and an index into {@code entities} in the low. */
    private long[] keys = new long[8];

    private long[] spare = new long[8];
    private boolean drawing;

    DrawOrder(Roster<Entity> everyone) {
        this.walk = everyone.iterator();
    }

    void draw(World world, Screen screen) {
        if (drawing) throw new IllegalStateException("An entity cannot call draw on its own world");
        drawing = true;
        try {
            gather();
            sort();
            for (int rank = 0; rank < entities.size(); rank++) {
                Entity entity = entities.get((int) keys[rank]);
                if (world.contains(entity)) entity.draw(screen);
            }
        } finally {
            entities.clear();
            drawing = false;
        }
    }

    private void gather() {
        walk.restart();
        while (walk.hasNext()) {
            int index = entities.size();
            if (index == keys.length) {
                keys = Arrays.copyOf(keys, 2 * index);
                spare = new long[2 * index];
            }
            Entity entity = walk.next();
            // Flipping the sign bit makes negative layers sort first.
            keys[index] = ((long) (entity.layer() ^ Integer.MIN_VALUE) << Integer.SIZE) | index;
            entities.add(entity);
        }
    }

    private void sort() {
        long differing = 0;
        for (int index = 0; index < entities.size(); index++) differing |= keys[index] ^ keys[0];
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += Byte.SIZE) {
            if (digit(differing, shift) != 0) sortByDigit(shift);
        }
    }

    private void sortByDigit(int shift) {
        Arrays.fill(places, 0);
        for (int index = 0; index < entities.size(); index++) places[digit(keys[index], shift) + 1]++;
        for (int digit = 0; digit < DIGITS; digit++) places[digit + 1] += places[digit];
        for (int index = 0; index < entities.size(); index++) spare[places[digit(keys[index], shift)]++] = keys[index];
        long[] sorted = spare;
        spare = keys;
        keys = sorted;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }
}
