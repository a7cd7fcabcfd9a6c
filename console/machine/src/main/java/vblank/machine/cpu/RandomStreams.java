package vblank.machine.cpu;

import java.util.Random;
import java.util.SplittableRandom;

/** The console's random numbers: one object, so that a cartridge may keep it, with a stream of its own for drawing. */
final class RandomStreams extends Random {
    private final Random rules;
    private final Random drawing;
    private Random stream;

    RandomStreams(long seed) {
        super(0);
        // Neighbouring seeds start java.util.Random on nearly the same number, so they are scrambled first.
        SplittableRandom seeds = new SplittableRandom(seed);
        rules = new Random(seeds.nextLong());
        drawing = new Random(seeds.nextLong());
        stream = rules;
    }

    void drawing(boolean inDraw) {
        stream = inDraw ? drawing : rules;
    }

    @Override
    protected int next(int bits) {
        return stream.nextInt() >>> (Integer.SIZE - bits);
    }

    @Override
    public synchronized double nextGaussian() {
        // Gaussians come in pairs, and the spare one must stay with its stream.
        return stream.nextGaussian();
    }

    @Override
    public synchronized void setSeed(long seed) {
        // Random's constructor calls this before there is a stream.
        if (stream != null) {
            stream.setSeed(seed);
        }
    }
}
