package vblank.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One voice of a {@link Tune} while it is being read. A mistake throws {@link IllegalArgumentException}. */
final class TuneVoice {
    private static final Envelope PLUCKED = new Envelope(0, 0.12, 0.7, 0.03);
    private static final Sound KICK =
            Sound.triangle(170).slideTo(40).length(0.13).fadeOut();
    private static final Sound SNARE = Sound.noise(1800).length(0.13).fadeOut().volume(0.8);
    private static final Sound HAT = Sound.noise(9000).length(0.035).fadeOut().volume(0.4);

    private static final Map<String, Wave> WAVES =
            Map.of("pulse", Wave.PULSE, "triangle", Wave.TRIANGLE, "saw", Wave.SAW, "noise", Wave.NOISE);

    private record Step(@Nullable Sound sound, boolean holds) {}

    private final boolean drums;
    private final List<Step> steps = new ArrayList<>();
    private final Deque<Integer> openGroups = new ArrayDeque<>();
    private Sound instrument;
    private Wave wave;

    /** Whether the last thing read was a note, which a mark may follow. */
    private boolean afterNote;

    /** Where the last step or group began, or -1 if there is nothing to repeat. */
    private int repeatFrom = -1;

    TuneVoice(String kind) {
        drums = kind.equalsIgnoreCase("drums");
        Wave first = drums ? Wave.NOISE : WAVES.get(kind.toLowerCase(Locale.ROOT));
        if (first == null) {
            throw new IllegalArgumentException(
                    "\"" + kind + "\" is not a voice. Write pulse, triangle, saw, noise or drums");
        }
        wave = first;
        instrument = Sound.of(wave, 440).envelope(PLUCKED);
    }

    void set(String option, double value) {
        String name = option.toLowerCase(Locale.ROOT);
        if (drums && !name.equals("volume")) throw new IllegalArgumentException("Drums take only volume=");
        Envelope e = instrument.envelope();
        instrument = switch (name) {
            case "volume" -> instrument.volume(value);
            case "duty" -> instrument.duty(value);
            case "attack" -> instrument.envelope(value, e.decay(), e.sustain(), e.release());
            case "decay" -> instrument.envelope(e.attack(), value, e.sustain(), e.release());
            case "sustain" -> instrument.envelope(e.attack(), e.decay(), value, e.release());
            case "release" -> instrument.envelope(e.attack(), e.decay(), e.sustain(), value);
            default ->
                throw new IllegalArgumentException(
                        "\"" + option + "\" is not an option. Write volume, duty, attack, decay, sustain or release");
        };
    }

    void add(String word) {
        Wave named = drums ? null : WAVES.get(word.toLowerCase(Locale.ROOT));
        afterNote = false;
        if (named != null) {
            wave = named;
            repeatFrom = -1;
            return;
        }
        if (word.equals("-") && steps.isEmpty()) {
            throw new IllegalArgumentException("There is no note before this - to hold. Write . for silence");
        }
        Step step = switch (word) {
            case "-" -> new Step(null, true);
            case "." -> new Step(null, false);
            default -> new Step(drums ? drum(word) : note(word), false);
        };
        makeRoom(1);
        repeatFrom = steps.size();
        steps.add(step);
        afterNote = step.sound() != null;
    }

    /** Changes the note that has just been read. */
    void mark(String sign, UnaryOperator<Sound> change) {
        if (drums && !sign.equals("@")) throw new IllegalArgumentException("A drum takes only a volume, as in K@5");
        Sound note = afterNote ? steps.get(steps.size() - 1).sound() : null;
        if (note == null) {
            throw new IllegalArgumentException("Put " + sign + " straight after a note, as in C4>G4, C4~ or C4@5");
        }
        steps.set(steps.size() - 1, new Step(change.apply(note), false));
    }

    void openGroup() {
        afterNote = false;
        openGroups.push(steps.size());
        repeatFrom = -1;
    }

    void closeGroup() {
        if (openGroups.isEmpty()) throw new IllegalArgumentException("This ] has no [ before it");
        afterNote = false;
        repeatFrom = openGroups.pop();
    }

    void repeat(int times) {
        if (repeatFrom < 0) throw new IllegalArgumentException("A * needs a note or a [group] before it");
        afterNote = false;
        List<Step> once = List.copyOf(steps.subList(repeatFrom, steps.size()));
        makeRoom(once.size() * (times - 1));
        for (int i = 1; i < times && !once.isEmpty(); i++) steps.addAll(once);
    }

    int length() {
        return steps.size();
    }

    /** The notes in the first {@code total} steps, going round again if the voice has fewer. */
    List<Tune.Note> notes(int total, double stepLength) {
        List<Tune.Note> notes = new ArrayList<>();
        for (int i = 0; i < total; i++) {
            Sound sound = steps.get(i % steps.size()).sound();
            if (sound == null) continue;
            int end = i + 1;
            while (end < total && steps.get(end % steps.size()).holds()) end++;
            double held = Math.min(Sound.MAX_LENGTH, (end - i) * stepLength);
            notes.add(new Tune.Note(i * stepLength, drums ? sound : sound.length(held)));
        }
        return List.copyOf(notes);
    }

    private Sound note(String name) {
        if (wave == instrument.wave()) return instrument.pitch(name);
        return Sound.of(wave, Sound.hertz(name)).envelope(instrument.envelope()).volume(instrument.volume());
    }

    private Sound drum(String word) {
        Sound drum = switch (word) {
            case "K", "k" -> KICK;
            case "S", "s" -> SNARE;
            case "H", "h" -> HAT;
            default ->
                throw new IllegalArgumentException(
                        "\"" + word + "\" is not a drum. Write K (kick), S (snare) or H (hi-hat)");
        };
        return drum.volume(drum.volume() * instrument.volume());
    }

    private void makeRoom(int more) {
        if (steps.size() + more > Tune.MAX_STEPS) {
            throw new IllegalArgumentException("A voice can have at most " + Tune.MAX_STEPS + " steps");
        }
    }
}
