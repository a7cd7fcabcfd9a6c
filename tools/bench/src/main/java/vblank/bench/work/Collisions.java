package vblank.bench.work;

import java.util.Random;

/** The inner loop of many games, written in small methods. */
public final class Collisions extends Job {
    private record Box(int x, int y, int width, int height) {
        int right() {
            return x + width;
        }

        int bottom() {
            return y + height;
        }

        boolean overlaps(Box other) {
            return x() < other.right() && other.x() < right() && y() < other.bottom() && other.y() < bottom();
        }
    }

    private final Box[] boxes = new Box[600];

    public Collisions() {
        Random random = new Random(1);
        for (int i = 0; i < boxes.length; i++) boxes[i] = new Box(random.nextInt(160), random.nextInt(120), 8, 8);
    }

    @Override
    public long getAsLong() {
        int hits = 0;
        for (Box one : boxes) {
            for (Box other : boxes) {
                if (one.overlaps(other)) hits++;
            }
        }
        return hits;
    }
}
