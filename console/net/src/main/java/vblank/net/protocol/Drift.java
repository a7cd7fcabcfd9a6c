package vblank.net.protocol;

/** Keeps a guest's clock with the host's, by running one refresh more or less now and then. Jitter is averaged away. */
final class Drift {
    private static final double FAR = 5;
    private static final double WEIGHT = 0.05;

    private double average;

    /** How many refreshes to run in this tick, for a guest that would be so many behind after running one. */
    int steps(double behind) {
        average += WEIGHT * (behind - average);
        if (Math.abs(behind) < FAR && Math.abs(average) < 1) {
            return 1;
        }
        double error = Math.abs(behind) < FAR ? average : behind;
        average = 0;
        return error < 0 ? 0 : error < FAR ? 2 : 4;
    }
}
