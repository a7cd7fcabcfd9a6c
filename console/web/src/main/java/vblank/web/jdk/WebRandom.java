package vblank.web.jdk;

import java.io.Serializable;
import java.util.random.RandomGenerator;
import vblank.web.patch.Substitutes;

/** The generator and the methods that {@code Random}'s specification spells out. */
@Substitutes("java.util.Random")
class WebRandom implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;
    private double spareGaussian = Double.NaN;

    /** A cartridge's {@code new Random()} has been given a seed by then. */
    WebRandom() {
        this(0);
    }

    WebRandom(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - bits));
    }

    @Override
    public int nextInt() {
        return next(32);
    }

    @Override
    public int nextInt(int bound) {
        RandomPatches.check(bound > 0, "bound must be positive");
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * next(31)) >> 31);
        }
        int bits;
        do {
            bits = next(31);
        } while (bits - bits % bound + (bound - 1) < 0);
        return bits % bound;
    }

    @Override
    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    @Override
    public boolean nextBoolean() {
        return next(1) != 0;
    }

    @Override
    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (double) (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0, word = 0; i < bytes.length; i++) {
            word = i % Integer.BYTES == 0 ? nextInt() : word >> 8;
            bytes[i] = (byte) word;
        }
    }

    /** Marsaglia's polar method, which gives two numbers at a time. */
    @Override
    public double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        while (Double.isNaN(spare)) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
        return spare;
    }
}
