package vblank.machine.sound;

import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import java.util.List;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Wave;

/**
 * Records a tune as one sound. Its steps are far shorter than those of music, and would buzz if each began afresh. So
 * notes with no silence between them are joined, and the voice's envelope shapes them as one.
 */
public final class Effect {
    private Effect() {}

    /** The tune must last no longer than a sound can. */
    public static Sound of(Tune tune) {
        double[] mix = new double[sampleAt(tune.length())];
        for (List<Tune.Note> voice : tune.voices()) {
            int first = 0;
            for (int next = 1; next <= voice.size(); next++) {
                if (next == voice.size() || !joins(voice.get(next - 1), voice.get(next))) {
                    mixPhrase(voice.subList(first, next), mix);
                    first = next;
                }
            }
        }
        short[] samples = new short[mix.length];
        for (int i = 0; i < mix.length; i++) {
            samples[i] = (short) Math.round(Mixer.limit(mix[i] / Synthesiser.loudness(Wave.SAMPLE)) * Short.MAX_VALUE);
        }
        return Sound.samples(samples, SAMPLE_RATE);
    }

    /** A note that dies away, as a drum does, is never joined. */
    private static boolean joins(Tune.Note note, Tune.Note next) {
        return note.sound().envelope().release() < Sound.MAX_LENGTH && next.start() - end(note) < 1e-6;
    }

    private static void mixPhrase(List<Tune.Note> notes, double[] mix) {
        Tune.Note first = notes.get(0);
        double seconds = Math.min(Sound.MAX_LENGTH, end(notes.get(notes.size() - 1)) - first.start());
        var synthesiser = new Synthesiser();
        int from = sampleAt(first.start());
        synthesiser.play(first.sound().length(seconds), 1, from);
        for (Tune.Note note : notes) {
            int to = Math.min(mix.length, sampleAt(end(note)));
            synthesiser.join(note.sound(), 1, from);
            synthesiser.mix(mix, 0, from, to);
            from = to;
        }
    }

    private static double end(Tune.Note note) {
        return note.start() + note.sound().length();
    }

    private static int sampleAt(double seconds) {
        return (int) Math.round(seconds * SAMPLE_RATE);
    }
}
