package vblank.web.jdk;

import java.util.random.RandomGenerator;
import vblank.web.patch.Substitutes;

/** Steele, Lea and Flood's SplitMix, without the splitting. */
@Substitutes("java.util.SplittableRandom")
final class WebSplittableRandom implements RandomGenerator {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    WebSplittableRandom(long seed) {
        state = seed;
    }

    @Override
    public long nextLong() {
        long z = state += GAMMA;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    @Override
    public int nextInt() {
        long z = state += GAMMA;
        z = (z ^ z >>> 33) * 0x62a9d9ed799705f5L;
        return (int) (((z ^ z >>> 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }
}
