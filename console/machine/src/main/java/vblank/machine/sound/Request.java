package vblank.machine.sound;

import org.jspecify.annotations.Nullable;
import vblank.api.Sound;
import vblank.api.Tune;

/** A message from the sound chip to the mixer. It is filled in again and again, so that the CPU thread allocates nothing. */
public final class Request {
    public enum Kind {
        PLAY,
        STOP_SOUNDS,
        /** Starts the tune, or stops the music if there is none. */
        MUSIC,
        MUSIC_VOLUME,
        /** Gives the whole state of a held voice. Without a sound, it stops. */
        VOICE,
        /** Only says that time has passed. */
        REFRESH_ENDED
    }

    Kind kind = Kind.REFRESH_ENDED;

    /** When it takes effect, in virtual time. */
    long dot;

    @Nullable
    Sound sound;

    @Nullable
    Tune tune;

    double volume;

    /** Of a held voice: where it plays, a number that differs for each start, and its pitch over the sound's. */
    int slot;

    long voice;
    double bend;

    public Kind kind() {
        return kind;
    }

    public long dot() {
        return dot;
    }

    public @Nullable Sound sound() {
        return sound;
    }

    public @Nullable Tune tune() {
        return tune;
    }

    public double volume() {
        return volume;
    }

    public void copyFrom(Request other) {
        kind = other.kind;
        dot = other.dot;
        sound = other.sound;
        tune = other.tune;
        volume = other.volume;
        slot = other.slot;
        voice = other.voice;
        bend = other.bend;
    }
}
