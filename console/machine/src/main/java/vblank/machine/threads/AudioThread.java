package vblank.machine.threads;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.kit.RingBuffer;
import vblank.machine.model.Beam;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.Mixer;
import vblank.machine.sound.Request;
import vblank.machine.sound.SoundOutput;

/**
 * Mixes the sound of one machine for some sinks, on a thread of its own. Close it after the machine has stopped. With
 * no sinks there is no thread and no mixing.
 */
public final class AudioThread implements SoundOutput, AutoCloseable {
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

    private volatile long machineDot; // Written by the CPU thread, read by the audio thread.
    private long sent; // The CPU thread's own.
    private volatile long obeyed; // Written by the audio thread.
    private volatile @Nullable Mixer mixer; // Likewise.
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

    /** Waits until all that was sent has been mixed, and gives the mixer, which rests until more is sent. */
    public Optional<Mixer> settle() {
        while (thread.isAlive() && (mixer == null || obeyed < sent)) {
            LockSupport.unpark(thread);
            LockSupport.parkNanos(50_000);
        }
        return Optional.ofNullable(mixer);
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
     * For the CPU thread, and never from {@code play}. If the ring is full it waits for the sake of a recording, and
     * otherwise gives up and returns false. The cartridge can see neither.
     */
    @Override
    public boolean send(Request request) {
        if (sinks.isEmpty()) return true;
        boolean refreshEnded = request.kind() == Request.Kind.REFRESH_ENDED;
        if (refreshEnded) machineDot = request.dot();
        Request copy = requests.get((int) (sent % requests.size()));
        copy.copyFrom(request);
        while (!ring.offer(copy)) {
            LockSupport.unpark(thread);
            if (!lossless || !thread.isAlive()) return false;
            LockSupport.parkNanos(200_000);
        }
        sent++;
        // Waking a thread is slow, so one that has nothing to mix sleeps until the ring fills.
        if (refreshEnded && (isHeard() || sent - obeyed > CAPACITY / 4)) LockSupport.unpark(thread);
        return true;
    }

    private boolean isHeard() {
        for (int i = 0; i < sinks.size(); i++) {
            if (sinks.get(i).listens()) return true;
        }
        return lossless;
    }

    private void run() {
        try {
            var own = new Mixer(sinks);
            mixer = own;
            long count = 0;

            while (true) {
                boolean last = closing; // Read first: whatever was sent before closing is then in the ring.
                for (Request request = ring.poll(); request != null; request = ring.poll()) {
                    boolean late = !lossless && machineDot - request.dot() > MAX_LAG;
                    if (late || !isHeard()) own.skipTo(request.dot());
                    own.send(request);
                    obeyed = ++count;
                }
                if (last) return;
                // Look again, because a sink that waited on a lock may have used up the wake-up meant for this loop.
                if (!closing) LockSupport.park(this);
            }
        } catch (RuntimeException e) {
            failure = e;
        }
    }
}
