package vblank.bench.work;

/** Counts primes: short loops over an array. */
public final class Sieve extends Job {
    private final boolean[] composite = new boolean[200_000];

    @Override
    public long getAsLong() {
        for (int n = 0; n < composite.length; n++) composite[n] = false;
        int primes = 0;
        for (int n = 2; n < composite.length; n++) {
            if (composite[n]) continue;
            primes++;
            for (int multiple = 2 * n; multiple < composite.length; multiple += n) composite[multiple] = true;
        }
        return primes;
    }
}
