package vblank.host.speaker;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;

/**
 * Plays the mix through Java Sound. One speaker serves a whole window: each machine in turn gets an
 * {@link AudioThread} that feeds it. It needs no word of pauses, resets or speed, and never holds a machine up.
 */
public final class Speaker implements AudioSink, AutoCloseable {
    private static final int POLL_MILLIS = 3;
    private static final int WAITING = 3;
    private static final int CLOSING_MILLIS = 500;

    /** How long a card may play nothing before it counts as lost. Wireless headphones take a second to wake. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Duration PREVIEW_GAP = Duration.ofMillis(100);

    /** Finds a line that is not open yet. */
    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    private static final class Block {
        final short[] samples = new short[BLOCK];
        long refresh;
    }

    private final Device device;
    private final Consumer<String> silenced;
    private final Duration patience;
    private final Thread thread = new Thread(this::run, "vblank-speaker");

    /** Only a hand-over: the speaker's thread queues or drops each block as soon as it comes. */
    private final BlockingQueue<Block> arrivals = new ArrayBlockingQueue<>(WAITING);

    /** Used in turn: enough for a full queue, one being played and one being filled. */
    private final List<Block> blocks =
            Stream.generate(Block::new).limit(WAITING + 2).toList();

    // Those who send sound hold the lock for these.
    private int nextBlock;
    private long lastPreview = System.nanoTime() - 2 * PREVIEW_GAP.toNanos();

    private boolean saidSilent; // The speaker thread's own.

    private volatile @Nullable SourceDataLine playing; // Written by the speaker's thread.
    private volatile double volume = 1;
    private volatile boolean muted;
    private volatile boolean closing;

    private Speaker(Device device, Duration patience, Consumer<String> silenced) {
        this.patience = patience;
        this.device = device;
        this.silenced = silenced;
    }

    /**
     * Returns at once, and opens the sound device on another thread. One that is missing or lost is sought again.
     *
     * @param silenced gets one sentence for the user, on that thread, when there can be no sound
     */
    public static Speaker open(Consumer<String> silenced) {
        return open(AudioSystem::getSourceDataLine, PATIENCE, silenced);
    }

    static Speaker open(Device device, Duration patience, Consumer<String> silenced) {
        var speaker = new Speaker(device, patience, silenced);
        speaker.thread.setDaemon(true);
        speaker.thread.start();
        return speaker;
    }

    /** Sets the volume from any thread, as a slider's position from 0 to 1. */
    public void volume(double volume) {
        this.volume = volume > 0 ? Math.min(1, volume) : 0;
    }

    public double volume() {
        return volume;
    }

    /** Silences the speaker or brings it back, from any thread. The volume is remembered. */
    public void muted(boolean muted) {
        this.muted = muted;
    }

    public boolean muted() {
        return muted;
    }

    @Override
    public synchronized void accept(long refresh, short[] samples) {
        if (System.nanoTime() - lastPreview > PREVIEW_GAP.toNanos()) queue(refresh, samples);
    }

    /** For sound that is not the machine's, such as an editor's. While that keeps coming, the machine is not heard. */
    public AudioSink previews() {
        return new AudioSink() {
            @Override
            public void accept(long refresh, short[] samples) {
                synchronized (Speaker.this) {
                    lastPreview = System.nanoTime();
                    queue(refresh, samples);
                }
            }

            @Override
            public boolean needsEveryRefresh() {
                return false;
            }
        };
    }

    private void queue(long refresh, short[] samples) {
        if (playing == null) return;
        Block block = blocks.get(nextBlock);
        block.refresh = refresh;
        System.arraycopy(samples, 0, block.samples, 0, BLOCK);
        // A block that does not fit is dropped, and the feeder blends the gap.
        if (arrivals.offer(block)) nextBlock = (nextBlock + 1) % blocks.size();
    }

    @Override
    public boolean needsEveryRefresh() {
        return false;
    }

    /** Fades out, releases the device and ends the thread. A driver that hangs delays this by a second at most. */
    @Override
    public void close() {
        closing = true;
        try {
            if (playing != null) thread.join(CLOSING_MILLIS);
            SourceDataLine stuck = playing;
            if (stuck != null) stuck.close(); // Releases a thread that waits in write or drain.
            thread.interrupt();
            thread.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            while (!closing) {
                Optional<String> trouble = playOnNewLine();
                if (trouble.isPresent()) {
                    if (!saidSilent && !closing) silenced.accept(trouble.get() + ", so Vblank is running silently.");
                    saidSilent = true;
                    Thread.sleep(patience.toMillis());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Gives why there is no sound. A line that worked and was then lost is no trouble yet: the next one may work. */
    private Optional<String> playOnNewLine() throws InterruptedException {
        var format = new AudioFormat(SAMPLE_RATE, 16, 1, true, false);
        try (SourceDataLine line = device.line(format)) {
            line.open(format, 2 * LineFeeder.MAX_QUEUED);
            line.start();
            arrivals.clear();
            playing = line;
            if (feed(line)) return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of("No sound device was found");
        } catch (LineUnavailableException | SecurityException | LinkageError e) {
            return Optional.of("The sound device is busy or cannot be opened");
        } catch (RuntimeException e) {
            // A driver's own failure means the same as a line that never plays.
        } finally {
            playing = null;
        }
        return Optional.of("The sound device stopped working");
    }

    /** Plays until the speaker is closed or the line is lost, and tells whether the line ever worked. */
    private boolean feed(SourceDataLine line) throws InterruptedException {
        var feeder = new LineFeeder(line);
        long played = 0;
        long lastProgress = System.nanoTime();
        boolean lost = false;
        feeder.idle();
        while (!lost && !closing) {
            Block block = arrivals.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            // Squared, because the ear hears ratios: half way along the slider then sounds about half as loud.
            if (block != null) feeder.play(block.refresh, block.samples, muted ? 0 : volume * volume);
            else feeder.idle();
            // An unplugged device may raise no error: on Windows its queue just stays full.
            long now = System.nanoTime();
            if (feeder.played() > played) {
                played = feeder.played();
                lastProgress = now;
            }
            lost = feeder.refused() || now - lastProgress > patience.toNanos();
        }
        if (!lost) {
            feeder.fadeOut();
            line.drain();
        }
        boolean worked = played > LineFeeder.MAX_QUEUED;
        saidSilent &= !worked;
        return worked;
    }
}
