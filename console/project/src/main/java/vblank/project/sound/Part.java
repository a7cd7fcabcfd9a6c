package vblank.project.sound;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import vblank.api.Wave;

/** One voice of a {@link Score}: its steps, and where each stands in the text. The text has no mistakes. */
public final class Part {
    public static final String DRUMS = "drums";

    /** A stretch of the text. */
    record Span(int start, int end) {}

    /** A step as it is written. One in a repeat is played several times. */
    record Written(Span span, Step step) {}

    /**
     * Steps that are played several times over, or a group in brackets that is played once.
     *
     * @param first the first step
     * @param length the steps of one time round
     * @param span with the brackets and the count
     * @param body without them
     */
    public record Repeat(int first, int length, int times, Span span, Span body) {
        /** The step after its last. */
        public int end() {
            return first + length * times;
        }
    }

    final String kind;
    final Map<String, String> options = new LinkedHashMap<>();
    final Span heading;
    final List<Written> written = new ArrayList<>();
    final List<Repeat> repeats = new ArrayList<>();
    final List<Span> waveWords = new ArrayList<>();

    /** Where its last word ends. */
    int end;

    private final Deque<Repeat> open = new ArrayDeque<>();
    private Wave wave;

    /** Takes the words up to the colon. */
    Part(Deque<MatchResult> words) {
        MatchResult name = words.remove();
        kind = lower(name);
        wave = wave();
        while (!words.element().group().equals(":")) {
            String option = lower(words.remove());
            words.remove();
            options.put(option, words.remove().group());
        }
        heading = new Span(name.start(), words.remove().end());
    }

    /** One of pulse, triangle, saw, noise and drums. */
    public String kind() {
        return kind;
    }

    public boolean isDrums() {
        return kind.equals(DRUMS);
    }

    public Wave wave() {
        return isDrums() ? Wave.NOISE : Wave.valueOf(kind.toUpperCase(Locale.ROOT));
    }

    public double option(String name, double otherwise) {
        return options.containsKey(name) ? Double.parseDouble(options.get(name)) : otherwise;
    }

    public int length() {
        return written.size();
    }

    /** Past its end the voice goes round again. */
    public Step step(int index) {
        return written.get(index % length()).step;
    }

    public List<Step> steps() {
        return written.stream().map(Written::step).toList();
    }

    public List<Repeat> repeats() {
        return List.copyOf(repeats);
    }

    /** Whether a step is only another written earlier, played again. */
    public boolean isEcho(int index) {
        return index >= length()
                || repeats.stream()
                        .anyMatch(repeat ->
                                repeat.length > 1 && index >= repeat.first + repeat.length && index < repeat.end());
    }

    /** Takes a step, a mark or a bracket from the words. */
    void read(Deque<MatchResult> words) {
        MatchResult word = words.remove();
        int wordBefore = end;
        end = word.end();
        switch (lower(word)) {
            case "[" -> open.push(new Repeat(length(), 0, 1, new Span(word.start(), end), new Span(end, end)));
            case "]" -> {
                Repeat group = open.pop();
                repeats.add(new Repeat(
                        group.first,
                        length() - group.first,
                        1,
                        new Span(group.span.start, end),
                        new Span(group.body.start, word.start())));
            }
            case "*" -> repeat(wordBefore, number(words));
            case ">" -> mark(last().step.slidingTo(Step.pitchOf(take(words))));
            case "~" -> mark(last().step.wavering(true));
            case "@" -> mark(last().step.loud(last().step.volume() * number(words) / Step.LOUDEST));
            case "pulse", "triangle", "saw", "noise" -> {
                wave = Wave.valueOf(word.group().toUpperCase(Locale.ROOT));
                waveWords.add(new Span(word.start(), end));
            }
            default -> written.add(new Written(new Span(word.start(), end), step(word.group())));
        }
    }

    private Step step(String word) {
        if (word.equals(".")) return Step.REST;
        if (word.equals("-")) return Step.HOLD;
        return isDrums()
                ? Step.drum(Step.DRUMS.indexOf(word.toUpperCase(Locale.ROOT)))
                : Step.note(Step.pitchOf(word), wave);
    }

    private void mark(Step marked) {
        written.set(length() - 1, new Written(new Span(last().span.start, end), marked));
    }

    private void repeat(int wordBefore, int times) {
        boolean afterRepeat = !repeats.isEmpty() && repeats.get(repeats.size() - 1).span.end == wordBefore;
        Repeat inner = afterRepeat
                ? repeats.get(repeats.size() - 1)
                : new Repeat(length() - 1, 1, 1, last().span, last().span);
        if (afterRepeat && inner.times == 1) repeats.remove(inner);
        Span body = inner.times == 1 ? inner.body : inner.span;
        repeats.add(new Repeat(inner.first, length() - inner.first, times, new Span(inner.span.start, end), body));
        List<Written> once = List.copyOf(written.subList(inner.first, length()));
        for (int i = 1; i < times; i++) written.addAll(once);
    }

    private Written last() {
        return written.get(length() - 1);
    }

    private int number(Deque<MatchResult> words) {
        return (int) Double.parseDouble(take(words));
    }

    private String take(Deque<MatchResult> words) {
        end = words.element().end();
        return words.remove().group();
    }

    private static String lower(MatchResult word) {
        return word.group().toLowerCase(Locale.ROOT);
    }
}
