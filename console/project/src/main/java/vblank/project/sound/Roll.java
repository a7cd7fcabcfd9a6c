package vblank.project.sound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import vblank.api.Tune;

/** One voice of a tune as a piano roll shows it: notes that have a start and a length. */
public record Roll(Score score, int voice) {
    /** What a new tune holds: four silent bars of melody and of bass, and one of drums. */
    public static Score blank() {
        return new Score("tempo 120\nsteps 2\npulse duty=0.25: .\n")
                .withLength(0, 32)
                .withVoice("triangle")
                .withVoice(Part.DRUMS);
    }

    /** The tune with some voices silent. */
    public static Tune without(Score score, Set<Integer> muted) {
        Score heard = score;
        for (int voice : muted) heard = heard.withOption(voice, "volume", 0);
        return heard.tune();
    }

    /** The tune made some bars long. A short voice that goes round and round stays as it is. */
    public static Score lasting(Score score, int bars) {
        int steps = bars * score.stepsInBar();
        Score changed = score;
        for (int voice = 0; voice < score.parts().size(); voice++) {
            int length = score.part(voice).length();
            if (length > steps || length == score.length()) changed = changed.withLength(voice, steps);
        }
        return changed;
    }

    /** Its start and length are in steps. */
    public record Note(int start, int length, Step step) {
        public int end() {
            return start + length;
        }
    }

    /** Through the whole tune, so also where a short voice goes round again. */
    public List<Note> notes() {
        Part part = score.part(voice);
        List<Note> notes = new ArrayList<>();
        for (int i = 0, length = score.length(); i < length; i++) {
            if (!part.step(i).sounds()) continue;
            int end = i + 1;
            while (!part.isDrums() && end < length && part.step(end).equals(Step.HOLD)) end++;
            notes.add(new Note(i, end - i, part.step(i)));
        }
        return notes;
    }

    public Optional<Note> at(int step) {
        return notes().stream()
                .filter(note -> note.start <= step && step < note.end())
                .findFirst();
    }

    /** A voice plays one note at a time, so this cuts short what is in its way. */
    public Roll put(Note note) {
        Roll roomy = reaching(note.end());
        Part part = roomy.score.part(voice);
        Map<Integer, Step> steps = new HashMap<>();
        for (int i = note.end(); i < part.length() && part.step(i).equals(Step.HOLD); i++) steps.put(i, Step.REST);
        for (int i = note.start; i < note.end(); i++) steps.put(i, i == note.start ? note.step : Step.HOLD);
        return new Roll(roomy.score.withSteps(voice, steps), voice);
    }

    /** Silences the notes that sound from one step up to another. */
    public Roll erase(int first, int end) {
        Roll roll = this;
        for (Note note : notes()) {
            if (note.end() > first && note.start < end) roll = roll.put(new Note(note.start, 1, Step.REST));
        }
        return roll;
    }

    /** The notes that start from one step up to another, counted from the first. */
    public List<Note> copy(int first, int end) {
        return notes().stream()
                .filter(note -> note.start >= first && note.start < end)
                .map(note -> new Note(note.start - first, note.length, note.step))
                .toList();
    }

    /** Puts in notes from any voice, from a step on. Drums go only among drums. */
    public Roll paste(List<Note> notes, int first) {
        Part part = score.part(voice);
        Roll roll = this;
        for (Note note : notes) {
            if ((note.step.kind() == Step.Kind.DRUM) == part.isDrums()) {
                roll = roll.put(new Note(first + note.start, note.length, note.step.on(part.wave())));
            }
        }
        return roll;
    }

    /** Changes each note that starts from one step up to another. A repeated note changes once. */
    public Roll changed(int first, int end, UnaryOperator<Step> change) {
        Roll roll = this;
        for (Note note : copy(first, end))
            roll = roll.put(new Note(first + note.start, note.length, change.apply(note.step)));
        return roll;
    }

    /**
     * With the voice long enough. Where it went round again, that is written out, so only the edited step sounds
     * different. Past the end of the tune it grows by whole bars.
     */
    public Roll reaching(int end) {
        Part part = score.part(voice);
        if (end <= part.length()) return this;
        int length = end > score.length() ? roundUp(end, score.stepsInBar()) : score.length();
        Map<Integer, Step> steps = new HashMap<>();
        for (int i = part.length(); i < length; i++) steps.put(i, i < score.length() ? part.step(i) : Step.REST);
        return new Roll(score.withSteps(voice, steps), voice);
    }

    private static int roundUp(int steps, int unit) {
        return (steps + unit - 1) / unit * unit;
    }
}
