package vblank.machine.sound;

/**
 * Waves with no harmonic above 20 kHz. A plain saw has harmonics without end, and those beyond half the sample rate
 * fold back as out-of-tune whistles. So each wave is summed from sines, into a table for each range of pitches.
 */
public final class Waveforms {
    private static final int SIZE = 2048;
    private static final int MAX_HARMONICS = 400;
    private static final double HIGHEST_CYCLES_PER_SAMPLE = 20_000.0 / AudioSink.SAMPLE_RATE;

    // Indexed by the harmonics allowed. Neighbours share a table, and none changes once built.
    private static final float[][] SAW = new float[MAX_HARMONICS + 1][];
    private static final float[][] TRIANGLE = new float[MAX_HARMONICS + 1][];

    static {
        double[] sine = new double[SIZE];
        for (int i = 0; i < SIZE; i++) sine[i] = StrictMath.sin(2 * Math.PI * i / SIZE);
        double[] saw = new double[SIZE];
        double[] triangle = new double[SIZE];
        int nextTable = 1;
        for (int n = 1; n <= MAX_HARMONICS; n++) {
            double inSaw = 2 / (Math.PI * n);
            double inTriangle = n % 2 == 0 ? 0 : (n % 4 == 1 ? 2 : -2) * inSaw * inSaw;
            for (int i = 0; i < SIZE; i++) {
                saw[i] += inSaw * sine[i * n % SIZE];
                triangle[i] += inTriangle * sine[i * n % SIZE];
            }
            SAW[n] = n == nextTable ? table(saw) : SAW[n - 1];
            TRIANGLE[n] = n == nextTable ? table(triangle) : TRIANGLE[n - 1];
            if (n == nextTable) nextTable += 1 + n / 6;
        }
    }

    private Waveforms() {}

    /** A falling saw at a phase from 0 to 1, for a pitch of {@code step} cycles a sample. */
    static double saw(double phase, double step) {
        return read(SAW, phase, step);
    }

    static double triangle(double phase, double step) {
        return read(TRIANGLE, phase, step);
    }

    /** The difference of two saws, which is centred on zero whatever the duty. */
    static double pulse(double phase, double step, double duty) {
        return saw(phase, step) - saw(phase + 1 - duty, step);
    }

    /** A smooth curve (Catmull-Rom) through four samples, at {@code t} of the way from the second to the third. */
    public static double between(double a, double b, double c, double d, double t) {
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    private static double read(float[][] tables, double phase, double step) {
        float[] table = tables[Math.max(1, Math.min(MAX_HARMONICS, (int) (HIGHEST_CYCLES_PER_SAMPLE / step)))];
        int whole = (int) (phase * SIZE);
        double before = table[whole & (SIZE - 1)];
        return before + (table[(whole + 1) & (SIZE - 1)] - before) * (phase * SIZE - whole);
    }

    private static float[] table(double[] sum) {
        float[] table = new float[SIZE];
        for (int i = 0; i < SIZE; i++) table[i] = (float) sum[i];
        return table;
    }
}
