package vblank.machine.audio;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.kit.RingBuffer;
import vblank.machine.Threads;
import vblank.machine.video.Beam;

/**
 * Mixes the sound of one machine for some sinks. Give the machine {@code audio::chip}, and close this after the machine
 * has stopped. With no sinks there is no thread and no mixing.
 *
 * <pre>{@code
 * try (WavRecorder wav = WavRecorder.open(path)) {
 *     try (AudioThread audio = AudioThread.start(List.of(wav))) {
 *         try (Machine machine = new Machine(setup.audio(audio::chip))) {
 *             machine.run(600);
 *         }
 *     }
 *     wav.commit();
 * }
 * }</pre>
 */
public final class AudioThread implements AutoCloseable {
    private static final int CAPACITY = 256;

    /** How far behind the machine the mix may fall before it skips, if its sinks allow that. */
    private static final long MAX_LAG = 4L * Beam.DOTS_PER_REFRESH;

    private final RingBuffer<Request> ring = new RingBuffer<>(CAPACITY);

    /** Used in turn: enough for a full ring, one being obeyed and one being filled in. */
    private final List<Request> requests =
            Stream.generate(Request::new).limit(CAPACITY + 2).toList();

    private final List<AudioSink> sinks;
    private final boolean lossless;
    private final Thread thread = new Thread(this::run, "vblank-audio");

    private int nextRequest; // The CPU thread's own.
    private volatile long machineDot; // Written by the CPU thread, read by the audio thread.
    private volatile boolean closing;
    private volatile @Nullable RuntimeException failure;

    private AudioThread(List<AudioSink> sinks) {
        this.sinks = sinks;
        this.lossless = sinks.stream().anyMatch(AudioSink::needsEveryRefresh);
    }

    public static AudioThread start(List<? extends AudioSink> sinks) {
        var audio = new AudioThread(List.copyOf(sinks));
        audio.thread.setDaemon(true);
        if (!sinks.isEmpty()) audio.thread.start();
        return audio;
    }

    /** The chip that feeds this thread, given the machine's clock in dots. Ask once. */
    public SoundChip chip(LongSupplier clock) {
        return new SoundChip(clock, sinks.isEmpty() ? null : this);
    }

    /** Mixes what has been sent, and ends the thread. The sinks stay open. */
    @Override
    public void close() {
        closing = true;
        LockSupport.unpark(thread);
        Threads.awaitEnd(thread);
        if (failure != null) throw new IllegalStateException("The audio thread failed", failure);
    }

    /**
     * For the CPU thread, and never from {@code play}. If the ring is full it waits for the sake of a recording, and otherwise
     * gives up and returns false. The cartridge can see neither.
     */
    boolean send(Request.Kind kind, long dot, @Nullable Sound sound, @Nullable Tune tune, double volume) {
        Request request = requests.get(nextRequest);
        request.kind = kind;
        request.dot = dot;
        request.sound = sound;
        request.tune = tune;
        request.volume = volume;
        while (!ring.offer(request)) {
            LockSupport.unpark(thread);
            if (!lossless || !thread.isAlive()) return false;
            LockSupport.parkNanos(200_000);
        }
        nextRequest = (nextRequest + 1) % requests.size();
        return true;
    }

    void refreshEnded(long dot) {
        machineDot = dot;
        send(Request.Kind.REFRESH_ENDED, dot, null, null, 0);
        LockSupport.unpark(thread);
    }

    private void run() {
        try {
            var mixer = new Mixer(sinks);
            Waveforms.saw(0, 1); // Builds the tables now, so that the first note is not late.
            while (true) {
                boolean last = closing; // Read first: whatever was sent before closing is then in the ring.
                for (Request request = ring.poll(); request != null; request = ring.poll()) obey(request, mixer);
                if (last) return;
                // Look again, because a sink that waited on a lock may have used up the wake-up meant for this loop.
                if (!closing) LockSupport.park(this);
            }
        } catch (RuntimeException e) {
            failure = e;
        }
    }

    private void obey(Request request, Mixer mixer) {
        long sample = request.dot * AudioSink.BLOCK / Beam.DOTS_PER_REFRESH;
        if (!lossless && machineDot - request.dot > MAX_LAG) mixer.skipTo(sample);
        else mixer.mixTo(sample);
        switch (request.kind) {
            case PLAY -> mixer.play(Objects.requireNonNull(request.sound), request.volume);
            case STOP_SOUNDS -> mixer.stopSounds();
            case MUSIC -> mixer.music(request.tune, sample);
            case MUSIC_VOLUME -> mixer.musicVolume(request.volume);
            case REFRESH_ENDED -> {}
        }
    }
}
