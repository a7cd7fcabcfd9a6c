package vblank.api;

/**
 * A sound that is being held, from {@link Audio#start}. A change takes effect when the update ends, without a click. Once
 * the voice has stopped, its methods do nothing.
 *
 * <pre>{@code
 * engine = console.audio().start(Sound.saw(100));   // once
 * engine.pitch(100 + 3 * speed);                    // in every update
 * }</pre>
 */
public interface Voice {
    /** Scales the sound's own volume. It is held to the range 0 to 1, and starts at 1. */
    void volume(double volume);

    /** Bends the voice to a pitch, which is held to the range 8 to 16,000 Hz. */
    void pitch(double hertz);

    /** Ends the voice, after the release of the sound's envelope. */
    void stop();
}
