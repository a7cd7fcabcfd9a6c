package vblank.host.speaker;

import java.util.List;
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
    private final Thread thread = new Thread(this::run, "vblank-speaker");

    /** Only a hand-over: the speaker's thread queues or drops each block as soon as it comes. */
    private final BlockingQueue<Block> arrivals = new ArrayBlockingQueue<>(WAITING);

    /** Used in turn: enough for a full queue, one being played and one being filled. */
    private final List<Block> blocks =
            Stream.generate(Block::new).limit(WAITING + 2).toList();

    private int nextBlock; // The audio thread's own.

    private volatile @Nullable SourceDataLine playing; // Written by the speaker's thread.
    private volatile double volume = 1;
    private volatile boolean muted;
    private volatile boolean closing;

    private Speaker(Device device, Consumer<String> silenced) {
        this.device = device;
        this.silenced = silenced;
    }

    /**
     * Returns at once, and opens the sound device on another thread.
     *
     * @param silenced gets one sentence for the user, at most once and on that thread, if there can be no sound
     */
    public static Speaker open(Consumer<String> silenced) {
        return open(AudioSystem::getSourceDataLine, silenced);
    }

    static Speaker open(Device device, Consumer<String> silenced) {
        var speaker = new Speaker(device, silenced);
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
    public void accept(long refresh, short[] samples) {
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
            thread.join(CLOSING_MILLIS);
            SourceDataLine stuck = playing;
            if (stuck != null) stuck.close(); // Releases a thread that waits in write or drain.
            thread.interrupt();
            thread.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        var format = new AudioFormat(SAMPLE_RATE, 16, 1, true, false);
        try (SourceDataLine line = device.line(format)) {
            line.open(format, 2 * LineFeeder.MAX_QUEUED);
            line.start();
            playing = line;
            feed(new LineFeeder(line));
            line.drain();
        } catch (IllegalArgumentException e) {
            fallSilent("No sound device was found");
        } catch (LineUnavailableException | SecurityException | LinkageError e) {
            fallSilent("The sound device is busy or cannot be opened");
        } catch (RuntimeException e) {
            fallSilent("The sound device stopped working");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            playing = null;
        }
    }

    private void feed(LineFeeder feeder) throws InterruptedException {
        feeder.idle();
        while (!closing) {
            Block block = arrivals.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            // Squared, because the ear hears ratios: half way along the slider then sounds about half as loud.
            if (block != null) feeder.play(block.refresh, block.samples, muted ? 0 : volume * volume);
            else feeder.idle();
        }
        feeder.fadeOut();
    }

    private void fallSilent(String why) {
        if (!closing) silenced.accept(why + ", so Vblank is running silently.");
    }
}
