package vblank.api;

/**
 * What a {@link Sound} is made of.
 *
 * <pre>{@code
 * Sound.of(Wave.SAW, 110)
 * }</pre>
 */
public enum Wave {
    /** Hollow and bright: the classic beep. A narrow {@link Sound#duty(double) duty} makes it reedy. */
    PULSE,
    /** Soft and round, for bass lines and flutes. */
    TRIANGLE,
    /** Buzzy, for engines and brass. */
    SAW,
    /** A rumble at a low pitch and a hiss at a high one, for drums and explosions. */
    NOISE,
    /** A recording: see {@link Sound#samples}. */
    SAMPLE
}
