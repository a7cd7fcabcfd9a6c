package vblank.machine.audio;

import org.jspecify.annotations.Nullable;
import vblank.api.Sound;
import vblank.api.Tune;

/** A message on the ring buffer. It is filled in again and again, so that the CPU thread allocates nothing. */
final class Request {
    enum Kind {
        PLAY,
        STOP_SOUNDS,
        /** Starts the tune, or stops the music if there is none. */
        MUSIC,
        MUSIC_VOLUME,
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
}
