package vblank.api;

/**
 * How the loudness of a {@link Sound} changes as it plays. All of it happens within the sound's length.
 *
 * <pre>{@code
 * Sound bell = Sound.triangle("E6").length(1).envelope(new Envelope(0, 0.1, 0.4, 0.8));
 * }</pre>
 *
 * @param attack the seconds it takes to rise from silence to full volume
 * @param decay the seconds it then takes to fall to the sustain level
 * @param sustain the level it stays at, from 0 to 1
 * @param release the seconds it takes to fade away at the end; more than the sound's length fades all of it
 */
public record Envelope(double attack, double decay, double sustain, double release) {
    /** Full volume from start to end. */
    public static final Envelope FLAT = new Envelope(0, 0, 1, 0);

    public Envelope {
        attack = Sound.within("An attack in seconds", attack, 0, Sound.MAX_LENGTH);
        decay = Sound.within("A decay in seconds", decay, 0, Sound.MAX_LENGTH);
        sustain = Sound.within("A sustain level", sustain, 0, 1);
        release = Sound.within("A release in seconds", release, 0, Sound.MAX_LENGTH);
    }

    /** The level, from 0 to 1, at {@code time} seconds into a sound that lasts {@code length} seconds. */
    public double level(double time, double length) {
        if (time < 0 || time >= length) return 0;
        double level = sustain;
        if (time < attack) level = time / attack;
        else if (time < attack + decay) level = 1 - (1 - sustain) * (time - attack) / decay;
        double fade = Math.min(release, length);
        return length - time < fade ? level * (length - time) / fade : level;
    }
}
