package vblank.machine.sound;

import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Voice;
import vblank.machine.model.Beam;
import vblank.machine.sound.Request.Kind;

/**
 * The chip as the CPU thread sees it. It gathers the requests of one update, and sends them to the mixer when
 * the update ends. Every answer comes from this class's own state and the virtual clock, so a cartridge cannot tell
 * how far the mixing has got, or whether there is any.
 */
public final class SoundChip implements Audio {
    private static final long NOT_STARTED = -1;

    private final LongSupplier clock;
    private final SoundOutput output;
    private final Request request = new Request();

    private final Sound[] sounds = new Sound[QUEUE_SIZE];
    private final double[] volumes = new double[QUEUE_SIZE];
    private final @Nullable HeldVoice[] voices = new HeldVoice[VOICES];
    private long voicesStarted;
    private int waiting;
    private long merged;
    private long refused;

    private @Nullable Tune tune;
    private long tuneStart;
    private double musicVolume = 1;

    // Each stays set until the mixer has been told, so a busy ring delays these but never loses them.
    private boolean stopUnsent;
    private boolean tuneUnsent;
    private boolean volumeUnsent;

    /** The clock counts dots. */
    public SoundChip(LongSupplier clock, SoundOutput output) {
        this.clock = clock;
        this.output = output;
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
    public Voice start(Sound sound) {
        HeldVoice voice = new HeldVoice(Objects.requireNonNull(sound, "The sound to start is null"), ++voicesStarted);
        int slot = 0;
        for (int i = 1; i < VOICES; i++) {
            if (claim(voices[i]) < claim(voices[slot])) slot = i;
        }
        voices[slot] = voice;
        return voice;
    }

    /** An unused slot goes first, then that of the oldest stopped voice, then that of the oldest voice. */
    private long claim(@Nullable HeldVoice voice) {
        return voice == null ? 0 : voice.number + (voice.stopped ? 0 : voicesStarted);
    }

    @Override
    public void stopSounds() {
        for (HeldVoice voice : voices) {
            if (voice != null) voice.stop();
        }
        waiting = 0;
        stopUnsent = true;
    }

    @Override
    public void music(Tune next) {
        Objects.requireNonNull(next, "The tune is null. For silence, call stopMusic()");
        if (next.recording().isPresent() && !(next.recording().get() instanceof Recording)) {
            throw new IllegalArgumentException("Only a recording from assets().music can be played");
        }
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

    /** After a fault, because a crashed cartridge could never stop its own tune. */
    public void silence() {
        stopSounds();
        stopMusic();
        sendRequests();
    }

    public void refreshEnded(long refresh) {
        send(Kind.REFRESH_ENDED, (refresh + 1) * Beam.DOTS_PER_REFRESH, null, 0);
    }

    /** Sends what the cartridge asked for in the call that has just returned. */
    public void sendRequests() {
        long dot = clock.getAsLong();
        if (tuneStart == NOT_STARTED) tuneStart = dot;
        if (stopUnsent) stopUnsent = !send(Kind.STOP_SOUNDS, dot, null, 0);
        if (volumeUnsent) volumeUnsent = !send(Kind.MUSIC_VOLUME, dot, null, musicVolume);
        if (tuneUnsent) tuneUnsent = !send(Kind.MUSIC, tuneStart, null, 0);
        for (int i = 0; i < waiting; i++) send(Kind.PLAY, dot, sounds[i], volumes[i]);
        waiting = 0;
        for (int slot = 0; slot < VOICES; slot++) {
            HeldVoice voice = voices[slot];
            if (voice != null && voice.unsent) {
                voice.describe(request, slot, dot);
                voice.unsent = !output.send(request);
            }
        }
    }

    private boolean send(Kind kind, long dot, @Nullable Sound sound, double volume) {
        request.kind = kind;
        request.dot = dot;
        request.sound = sound;
        request.tune = tune;
        request.volume = volume;
        return output.send(request);
    }

    private void change(@Nullable Tune next) {
        tune = next;
        tuneStart = NOT_STARTED;
        tuneUnsent = true;
    }

    /** Volumes often come from sums, such as a distance, so one out of range is no fault. NaN counts as silence. */
    static double level(double volume) {
        return volume > 0 ? Math.min(1, volume) : 0;
    }
}
