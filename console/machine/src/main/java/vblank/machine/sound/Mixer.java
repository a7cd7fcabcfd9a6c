package vblank.machine.sound;

import static vblank.machine.sound.AudioSink.BLOCK;
import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.machine.model.Beam;

/**
 * Adds the channels together, on one thread. The mix depends only on the requests and their stamps: Java's
 * arithmetic and {@code StrictMath} give the same bits on every computer.
 */
public final class Mixer implements SoundOutput {
    /** Music sits a little under the effects. */
    private static final double MUSIC_LEVEL = 0.8;

    private static final double VOLUME_STEP = 1 / (0.01 * SAMPLE_RATE);

    /** Follows what is slower than about 5 Hz, such as the offset in a badly made recording. */
    private static final double OFFSET_FOLLOWING = 2 * Math.PI * 5 / SAMPLE_RATE;

    /** Below this the mix is left as it is. */
    private static final double KNEE = 0.8;

    // Arrays, because walking a list allocates.
    private final AudioSink[] sinks;
    private final Channel[] channels =
            Stream.generate(Channel::new).limit(Audio.CHANNELS).toArray(Channel[]::new);
    private final Channel[] voices =
            Stream.generate(Channel::new).limit(Audio.VOICES).toArray(Channel[]::new);
    private final Track[] tracks =
            Stream.generate(Track::new).limit(Tune.MAX_VOICES).toArray(Track[]::new);

    private @Nullable RecordedTrack recorded;
    private @Nullable RecordedTrack fading;

    private final double[] effects = new double[BLOCK];
    private final double[] music = new double[BLOCK];
    private final short[] block = new short[BLOCK];

    /** The next sample to mix, counted from power-on. */
    private long now;

    private double wantedMusicVolume = 1;
    private double musicVolume = 1;
    private double offset;

    public Mixer(List<? extends AudioSink> sinks) {
        this.sinks = sinks.toArray(AudioSink[]::new);
        Waveforms.saw(0, 1); // Builds the tables now, so that the first note is not late.
    }

    /** Mixes up to the request's time, and obeys it. */
    @Override
    public boolean send(Request request) {
        mixTo(sampleAt(request.dot));
        switch (request.kind) {
            case PLAY -> play(Objects.requireNonNull(request.sound), request.volume);
            case STOP_SOUNDS -> stopSounds();
            case MUSIC -> music(request.tune, sampleAt(request.dot));
            case MUSIC_VOLUME -> wantedMusicVolume = request.volume;
            case VOICE -> voices[request.slot].hold(request, now);
            case REFRESH_ENDED -> {}
        }
        return true;
    }

    private static long sampleAt(long dot) {
        return dot * BLOCK / Beam.DOTS_PER_REFRESH;
    }

    /** A free channel has the earliest end of all, so one rule finds a free channel or the one to take over. */
    private void play(Sound sound, double volume) {
        Channel chosen = channels[0];
        for (Channel channel : channels) {
            if (channel.freeAt() < chosen.freeAt()) chosen = channel;
        }
        chosen.play(sound, volume, now);
    }

    private void stopSounds() {
        for (Channel channel : channels) channel.stop(now);
    }

    private void music(@Nullable Tune tune, long start) {
        for (Track track : tracks) track.stop(now);
        if (recorded != null) {
            recorded.stop(now);
            fading = recorded;
            recorded = null;
        }
        if (tune == null) return;
        if (tune.recording().orElse(null) instanceof Recording recording) {
            recorded = new RecordedTrack(recording, tune.loops(), start);
        }
        for (int voice = 0; voice < tune.voices().size(); voice++) {
            tracks[voice].play(tune, voice, start);
        }
    }

    /** Mixes up to a sample, and hands each refresh to the sinks as it is completed. */
    private void mixTo(long sample) {
        while (now < sample) {
            long origin = now - now % BLOCK;
            long to = Math.min(sample, origin + BLOCK);
            for (Channel channel : channels) channel.mix(effects, origin, now, to);
            for (Channel voice : voices) voice.mix(effects, origin, now, to);
            for (Track track : tracks) track.mix(music, origin, now, to);
            if (recorded != null) recorded.mix(music, origin, now, to);
            if (fading != null) fading.mix(music, origin, now, to);
            finish((int) (now - origin), (int) (to - origin));
            now = to;
            if (to == origin + BLOCK) {
                for (AudioSink sink : sinks) sink.accept(origin / BLOCK, block);
            }
        }
    }

    /** Moves on, unheard, to the start of the refresh that holds a dot. */
    public void skipTo(long dot) {
        long sample = sampleAt(dot);
        now = Math.max(now, sample - sample % BLOCK);
    }

    private void finish(int from, int to) {
        for (int i = from; i < to; i++) {
            musicVolume += Math.max(-VOLUME_STEP, Math.min(VOLUME_STEP, wantedMusicVolume - musicVolume));
            double sum = effects[i] + music[i] * musicVolume * MUSIC_LEVEL - offset;
            offset += sum * OFFSET_FOLLOWING;
            block[i] = (short) Math.round(limit(sum) * Short.MAX_VALUE);
        }
        if (Math.abs(offset) < 1e-12) offset = 0; // Left to dwindle it turns subnormal, and slow.
        Arrays.fill(effects, from, to, 0);
        Arrays.fill(music, from, to, 0);
    }

    /** Bends what is too loud towards full scale, which it never reaches. */
    static double limit(double sum) {
        double over = Math.abs(sum) - KNEE;
        return over <= 0 ? sum : Math.copySign(KNEE + (1 - KNEE) * over / (over + 1 - KNEE), sum);
    }
}
