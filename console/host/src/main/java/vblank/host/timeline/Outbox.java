package vblank.host.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import vblank.machine.model.Probe;
import vblank.machine.sound.AudioSink;

/**
 * Lets a run's sound, prints and saves out once, however often a refresh is run. A run makes the same prints and saves in
 * the same order each time, so it is enough to count them. They wait here while the input that led to them may still
 * change. Sound cannot wait, and is heard the first time.
 */
final class Outbox implements Probe, AudioSink {
    /** What the run has made up to the present. Snapshots hold it, so it goes back with the machine. */
    static final class Made {
        long letters;
        long printedBytes;
        byte[] saveRam = {};
    }

    /** A print or a save, which depends on the input before this refresh. */
    private record Letter(long number, long refresh, Runnable delivery) {}

    final Made made = new Made();

    private final PrintStream terminal;
    private final List<? extends AudioSink> speakers;
    private final Timeline.Listener listener;
    private final LongSupplier nextRefresh;
    private final Deque<Letter> waiting = new ArrayDeque<>();
    long posted;

    /** The input before this refresh is final. */
    long confirmed = Long.MAX_VALUE;

    // The audio thread uses these too, so the driver changes them only when the sound has settled.
    volatile boolean quiet;
    private volatile long unheard;

    Outbox(
            PrintStream terminal,
            List<? extends AudioSink> speakers,
            Timeline.Listener listener,
            LongSupplier nextRefresh) {
        this.terminal = terminal;
        this.speakers = speakers;
        this.listener = listener;
        this.nextRefresh = nextRefresh;
    }

    /** Gives the stream that a new machine prints to. */
    PrintStream powerOn(byte[] saveRam) {
        made.letters = 0;
        made.printedBytes = 0;
        made.saveRam = saveRam;
        return new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) {
            /** All text arrives here. It goes on as text, so that a terminal gets its own encoding. */
            @Override
            public void write(byte[] bytes, int offset, int length) {
                String text = new String(bytes, offset, length, UTF_8);
                made.printedBytes += length;
                post(() -> terminal.print(text));
            }
        };
    }

    @Override
    public void saveChanged(byte[] saveRam) {
        byte[] before = made.saveRam;
        byte[] after = saveRam.clone();
        made.saveRam = after;
        post(() -> listener.saved(before, after));
    }

    @Override
    public void accept(long refresh, short[] samples) {
        if (refresh >= unheard) {
            unheard = refresh + 1;
            for (int i = 0; i < speakers.size() && !quiet; i++) {
                speakers.get(i).accept(refresh, samples);
            }
        }
    }

    @Override
    public boolean listens() {
        return !quiet;
    }

    @Override
    public boolean needsEveryRefresh() {
        return speakers.stream().anyMatch(AudioSink::needsEveryRefresh);
    }

    /** Takes back what the input of this refresh and later ones led to, which has not gone out. */
    void takeBackFrom(long refresh) {
        while (!waiting.isEmpty() && waiting.getLast().refresh() > refresh) {
            posted = waiting.removeLast().number();
        }
    }

    /** The run goes on from this refresh otherwise than it has been told. All from here is new, the saved game too. */
    void startAgainAt(long refresh) {
        waiting.clear();
        posted = made.letters;
        unheard = refresh;
        listener.saved(made.saveRam, made.saveRam);
    }

    void deliver() {
        while (!waiting.isEmpty() && waiting.getFirst().refresh() <= confirmed) {
            waiting.removeFirst().delivery().run();
        }
    }

    private void post(Runnable delivery) {
        if (made.letters++ == posted) {
            if (!quiet) {
                waiting.add(new Letter(posted, nextRefresh.getAsLong(), delivery));
            }
            posted++;
            deliver();
        }
    }
}
