package vblank.machine.sound;

/** Somewhere for the mix to go: one channel of 16-bit samples, a refresh at a time. */
public interface AudioSink {
    /** Samples a second. */
    int SAMPLE_RATE = 44_100;

    /** Samples a refresh. */
    int BLOCK = SAMPLE_RATE / 60;

    /** Takes the {@value #BLOCK} samples of one refresh, on the audio thread. The array is used again afterwards. */
    void accept(long refresh, short[] samples);

    /** True if the machine must wait rather than let this sink miss a refresh. */
    boolean needsEveryRefresh();

    /** False while the sink would throw the samples away, so that they need not be mixed. */
    default boolean listens() {
        return true;
    }
}
