package vblank.machine.sound;

import vblank.api.Sound;

/** Plays one sound at a time. The sound that it replaces fades away under the start of the new one. */
final class Channel {
    private Synthesiser playing = new Synthesiser();
    private Synthesiser fading = new Synthesiser();
    private long heldVoice;

    /** The sample at which the channel is free, which may be long past. */
    long freeAt() {
        return playing.end();
    }

    void play(Sound sound, double volume, long start) {
        stop(start);
        playing.play(sound, volume, start);
    }

    /** Starts, changes or releases a held voice. */
    void hold(Request request, long now) {
        if (request.sound == null) {
            playing.release(now);
            return;
        }
        if (request.voice != heldVoice) {
            heldVoice = request.voice;
            play(request.sound, 1, now);
            playing.hold(request.volume, request.bend);
        }
        playing.steer(request.volume, request.bend);
    }

    void stop(long now) {
        playing.stop(now);
        if (playing.end() > now) {
            Synthesiser spare = fading;
            fading = playing;
            playing = spare;
        }
        playing.silence();
    }

    void mix(double[] block, long origin, long from, long to) {
        playing.mix(block, origin, from, to);
        fading.mix(block, origin, from, to);
    }
}
