package vblank.project.sound;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.machine.model.Beam;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.Mixer;
import vblank.machine.sound.SoundChip;

/** Plays what is being edited on a sound chip of its own, a refresh at a time. Any thread may call it. */
public final class Audition {
    private static final int REFRESHES = AudioSink.SAMPLE_RATE / AudioSink.BLOCK;

    private final SoundChip chip;
    private long refresh;

    /** What the chip takes for the time of a request. An earlier one starts a tune part of the way through. */
    private long stamp;

    private @Nullable Tune tune;
    private long started;
    private double seconds;

    public Audition(AudioSink sink) {
        chip = new SoundChip(() -> stamp * Beam.DOTS_PER_REFRESH, new Mixer(List.of(sink)));
    }

    /** Plays an effect in place of the last. A tune goes on under it. */
    public synchronized void play(Sound sound) {
        chip.stopSounds();
        chip.play(sound);
        send(refresh);
        if (tune == null) {
            started = refresh;
            seconds = sound.length();
        }
    }

    /** Loops a tune, from so many seconds into it. */
    public synchronized void play(Tune next, double from) {
        tune = next;
        seconds = next.length();
        started = refresh - Math.round(from % seconds * REFRESHES);
        chip.stopMusic();
        chip.music(next);
        send(started);
    }

    public synchronized void stop() {
        tune = null;
        seconds = 0;
        chip.silence();
    }

    /** The seconds into the tune or the effect, while one is playing. */
    public synchronized OptionalDouble position() {
        double played = (double) (refresh - started) / REFRESHES;
        return tune != null
                ? OptionalDouble.of(played % seconds)
                : played < seconds ? OptionalDouble.of(played) : OptionalDouble.empty();
    }

    /** Hands the sink one refresh. */
    public synchronized void advance() {
        chip.refreshEnded(refresh++);
        stamp = refresh;
    }

    private void send(long time) {
        stamp = time;
        chip.sendRequests();
        stamp = refresh;
    }
}
