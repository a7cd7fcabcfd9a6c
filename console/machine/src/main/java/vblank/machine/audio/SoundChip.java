package vblank.machine.audio;

import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.machine.Fault;
import vblank.machine.Probe;
import vblank.machine.audio.Request.Kind;
import vblank.machine.video.Beam;

/**
 * The chip as the CPU thread sees it. It gathers the requests of one update, and sends them to the audio thread when
 * the update ends. Every answer comes from this class's own state and the virtual clock, so a cartridge cannot tell
 * how far the mixing has got, or whether there is any.
 */
public final class SoundChip implements Audio, Probe {
    private static final long NOT_STARTED = -1;

    private final LongSupplier clock;
    private final @Nullable AudioThread audio;

    private final Sound[] sounds = new Sound[QUEUE_SIZE];
    private final double[] volumes = new double[QUEUE_SIZE];
    private int waiting;
    private long merged;
    private long refused;

    private @Nullable Tune tune;
    private long tuneStart;
    private double musicVolume = 1;

    // Each stays set until the audio thread has been told, so a busy ring delays these but never loses them.
    private boolean stopUnsent;
    private boolean tuneUnsent;
    private boolean volumeUnsent;

    /** A chip that nobody listens to, on a clock that counts dots. {@link AudioThread#chip} gives one that is heard. */
    public SoundChip(LongSupplier clock) {
        this(clock, null);
    }

    SoundChip(LongSupplier clock, @Nullable AudioThread audio) {
        this.clock = clock;
        this.audio = audio;
    }

    @Override
    public boolean play(Sound sound, double volume) {
        Objects.requireNonNull(sound, "The sound to play is null");
        double level = level(volume);
        if (level == 0) return true; // Silence must not take a channel from something that can be heard.
        for (int i = 0; i < waiting; i++) {
            if (sounds[i].equals(sound)) {
                volumes[i] = Math.max(volumes[i], level);
                merged++;
                return true;
            }
        }
        if (waiting == QUEUE_SIZE) {
            refused++;
            return false;
        }
        sounds[waiting] = sound;
        volumes[waiting++] = level;
        return true;
    }

    @Override
    public void stopSounds() {
        waiting = 0;
        stopUnsent = true;
    }

    @Override
    public void music(Tune next) {
        Objects.requireNonNull(next, "The tune is null. For silence, call stopMusic()");
        if (!musicPlaying() || !Objects.equals(next, tune)) change(next);
    }

    @Override
    public void stopMusic() {
        if (tune != null) change(null);
    }

    @Override
    public void musicVolume(double volume) {
        volumeUnsent |= level(volume) != musicVolume;
        musicVolume = level(volume);
    }

    @Override
    public boolean musicPlaying() {
        if (tune == null) return false;
        return tune.loops()
                || tuneStart == NOT_STARTED
                || clock.getAsLong() - tuneStart < Math.round(tune.length() * Beam.DOTS_PER_SECOND);
    }

    /** The requests that joined an equal one. For the CPU thread, or once it has stopped. */
    public long merged() {
        return merged;
    }

    /** The requests that found the queue full. For the CPU thread, or once it has stopped. */
    public long refused() {
        return refused;
    }

    @Override
    public void updateEnded(long dot) {
        send(dot);
    }

    /** What {@code draw} asked for goes now, because the next update may be a long way off. */
    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        send(dot);
    }

    /** A crashed cartridge could never stop its own tune. */
    @Override
    public void faulted(Fault fault) {
        stopSounds();
        stopMusic();
        send(clock.getAsLong());
    }

    @Override
    public void refreshEnded(long refresh) {
        if (audio != null) audio.refreshEnded((refresh + 1) * Beam.DOTS_PER_REFRESH);
    }

    private void send(long dot) {
        if (tuneStart == NOT_STARTED) tuneStart = dot;
        if (audio != null) {
            if (stopUnsent) stopUnsent = !audio.send(Kind.STOP_SOUNDS, dot, null, null, 0);
            if (volumeUnsent) volumeUnsent = !audio.send(Kind.MUSIC_VOLUME, dot, null, null, musicVolume);
            if (tuneUnsent) tuneUnsent = !audio.send(Kind.MUSIC, tuneStart, null, tune, 0);
            for (int i = 0; i < waiting; i++) audio.send(Kind.PLAY, dot, sounds[i], null, volumes[i]);
        }
        waiting = 0;
    }

    private void change(@Nullable Tune next) {
        tune = next;
        tuneStart = NOT_STARTED;
        tuneUnsent = true;
    }

    /** Volumes often come from sums, such as a distance, so one out of range is no fault. NaN counts as silence. */
    private static double level(double volume) {
        return volume > 0 ? Math.min(1, volume) : 0;
    }
}
