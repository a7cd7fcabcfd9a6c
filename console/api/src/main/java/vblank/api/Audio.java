package vblank.api;

/**
 * The sound chip: {@value #CHANNELS} channels for effects, and one {@link Tune} beside them. Every call returns at once,
 * takes effect when the update ends, and leaves the mixing to another thread.
 *
 * <pre>{@code
 * static final Sound JUMP = Sound.pulse("C4").slideTo("C6").length(0.15).fadeOut();
 * static final Tune THEME = Tune.loop("triangle: C3 E3 G3 E3");
 *
 * console.audio().music(THEME);
 * if (console.input().pressed(Button.A)) console.audio().play(JUMP);
 * }</pre>
 */
public interface Audio {
    /** The effects that can sound together. One more takes the channel of the effect nearest to its end. */
    int CHANNELS = 8;

    /** The voices that can be held together, beside the effects. */
    int VOICES = 8;

    /** The different effects that the queue takes in one update. */
    int QUEUE_SIZE = 32;

    /** Plays an effect at its own volume: see {@link #play(Sound, double)}. */
    default boolean play(Sound sound) {
        return play(sound, 1);
    }

    /**
     * Plays an effect. Equal sounds asked for in one update play once, at the loudest volume asked.
     *
     * @param volume scales the sound's own volume; it is held to the range 0 to 1
     * @return false if the queue was full and the sound will not be heard
     */
    boolean play(Sound sound, double volume);

    /**
     * Starts a sound that goes on until it is stopped, such as an engine. It slides over the sound's length and then
     * stays; a recording loops. Beyond {@value #VOICES} voices, the oldest is stopped.
     */
    Voice start(Sound sound);

    /** Stops every effect and voice asked for so far. The tune plays on. */
    void stopSounds();

    /** Starts a tune in place of the last one. If an equal tune is playing, it carries on undisturbed. */
    void music(Tune tune);

    /** Stops the tune. Effects play on. */
    void stopMusic();

    /** Sets the volume of this tune and those after it. It is held to the range 0 to 1, and starts at 1. */
    void musicVolume(double volume);

    /**
     * Whether a tune has been started and has neither ended nor been stopped. A tune keeps the console's time, so the
     * update that first sees it end can depend on the CPU's speed.
     */
    boolean musicPlaying();
}
