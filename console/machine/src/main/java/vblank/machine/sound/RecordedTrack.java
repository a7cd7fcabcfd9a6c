package vblank.machine.sound;

import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

/**
 * Plays recorded music, and decodes a little of it at a time. What is heard depends only on the time since its start,
 * so mixing may begin anywhere and skip any stretch. Times are in samples since power-on.
 */
final class RecordedTrack {
    private static final double LOUDNESS = 0.5 / 32_768;
    private static final int RAMP = 3 * SAMPLE_RATE / 1000;

    /** The samples kept from one window to the next, so that the decoder never has to go back. */
    private static final int KEPT = 8;

    private final Recording recording;
    private final boolean loops;
    private final long start;
    private long end;

    /** Rewinding leaves it alone: it finds its own way to whatever is asked of it. */
    private final transient Recording.Decoder decoder;

    // Samples of the recording, counted on through every lap.
    private final short[] window = new short[1024];
    private final short[] piece = new short[window.length];
    private long windowStart = -2L * window.length;

    RecordedTrack(Recording recording, boolean loops, long start) {
        this.recording = recording;
        this.decoder = recording.open();
        this.loops = loops;
        this.start = start;
        end = loops ? Long.MAX_VALUE : start + (long) recording.samples() * SAMPLE_RATE / recording.rate();
    }

    /** Fades out as fast as it can without a click. */
    void stop(long now) {
        end = Math.min(end, now <= start ? now : now + RAMP);
    }

    /** Adds the samples from {@code from} up to {@code to} to a block whose first sample is at {@code origin}. */
    void mix(double[] block, long origin, long from, long to) {
        for (long now = Math.max(from, start); now < Math.min(to, end); now++) {
            long position = (now - start) * recording.rate();
            long i = position / SAMPLE_RATE;
            double between = (double) (position % SAMPLE_RATE) / SAMPLE_RATE;
            double ramp = (double) Math.min(RAMP, Math.min(now - start, end - now)) / RAMP;
            block[(int) (now - origin)] += LOUDNESS
                    * ramp
                    * Waveforms.between(sample(i - 1), sample(i), sample(i + 1), sample(i + 2), between);
        }
    }

    private int sample(long index) {
        long windowEnd = windowStart + window.length;
        if (index >= windowEnd && index < windowEnd + KEPT) {
            System.arraycopy(window, window.length - KEPT, window, 0, KEPT);
            windowStart = windowEnd - KEPT;
            fill(KEPT);
        } else if (index < windowStart || index >= windowEnd) {
            windowStart = index;
            fill(0);
        }
        return window[(int) (index - windowStart)];
    }

    private void fill(int at) {
        while (at < window.length) {
            long index = windowStart + at;
            if (index < 0 || (!loops && index >= recording.samples())) {
                window[at++] = 0;
            } else {
                int first = (int) (index % recording.samples());
                int count = Math.min(window.length - at, recording.samples() - first);
                decoder.read(first, piece, count);
                System.arraycopy(piece, 0, window, at, count);
                at += count;
            }
        }
    }
}
