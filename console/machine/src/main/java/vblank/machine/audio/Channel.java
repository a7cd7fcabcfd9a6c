package vblank.machine.audio;

import org.jspecify.annotations.Nullable;
import vblank.api.Sound;

/** Plays one sound at a time. The sound that it replaces fades away under the start of the new one. */
final class Channel {
    private @Nullable Voice playing;
    private @Nullable Voice fading;

    /** The sample at which the channel is free, which may be long past. */
    long freeAt() {
        return playing == null ? 0 : playing.end();
    }

    void play(Sound sound, double volume, long start) {
        stop(start);
        playing = new Voice(sound, volume, start);
    }

    void stop(long now) {
        if (playing == null) return;
        playing.stop(now);
        if (playing.end() > now) fading = playing;
        playing = null;
    }

    void mix(double[] block, long origin, long from, long to) {
        if (playing != null) playing.mix(block, origin, from, to);
        if (fading != null) fading.mix(block, origin, from, to);
    }
}
