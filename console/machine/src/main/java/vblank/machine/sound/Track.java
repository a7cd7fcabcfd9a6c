package vblank.machine.sound;

import java.util.List;
import vblank.api.Tune;

/** Plays one voice of a tune on a channel of its own, starting each note at its exact sample. */
final class Track {
    private final Channel channel = new Channel();
    private List<Tune.Note> notes = List.of();
    private double lapLength;
    private boolean loops;
    private long start;
    private long played;

    void play(Tune tune, int voice, long start) {
        this.notes = tune.voices().get(voice);
        this.lapLength = tune.length();
        this.loops = tune.loops();
        this.start = start;
        this.played = 0;
    }

    void stop(long now) {
        notes = List.of();
        channel.stop(now);
    }

    void mix(double[] block, long origin, long from, long to) {
        for (long due = nextNoteDue(); due < to; due = nextNoteDue()) {
            channel.mix(block, origin, from, due);
            from = Math.max(from, due);
            channel.play(nextNote().sound(), 1, due);
            played++;
        }
        channel.mix(block, origin, from, to);
    }

    /** Counted from the start of the tune, so that rounding never adds up and the voices stay together. */
    private long nextNoteDue() {
        if (notes.isEmpty()) return Long.MAX_VALUE;
        long lap = played / notes.size();
        if (lap > 0 && !loops) return Long.MAX_VALUE;
        return start + Math.round((lap * lapLength + nextNote().start()) * AudioSink.SAMPLE_RATE);
    }

    private Tune.Note nextNote() {
        return notes.get((int) (played % notes.size()));
    }
}
