package vblank.bench.work;

/** Nothing but calls, each of which the console counts towards its limit on depth. */
public final class Recursion extends Job {
    @Override
    public long getAsLong() {
        return fibonacci(27);
    }

    private static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }
}
