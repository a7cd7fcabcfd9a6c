package vblank.bench.work;

import java.util.Random;

/** Adds up the distances between points: floating point and calls of {@code Math}. */
public final class PairDistances extends Job {
    private final double[] x = new double[600];
    private final double[] y = new double[600];

    public PairDistances() {
        Random random = new Random(1);
        for (int i = 0; i < x.length; i++) {
            x[i] = random.nextInt(160);
            y[i] = random.nextInt(120);
        }
    }

    @Override
    public long getAsLong() {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            for (int j = i + 1; j < x.length; j++) {
                double dx = x[i] - x[j];
                double dy = y[i] - y[j];
                sum += Math.sqrt(dx * dx + dy * dy);
            }
        }
        return (long) sum;
    }
}
