package vblank.project.sound;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.machine.model.Words;
import vblank.machine.sound.Effect;
import vblank.project.documents.TextChange;
import vblank.project.sound.Part.Repeat;
import vblank.project.sound.Part.Span;
import vblank.project.sound.Part.Written;

/**
 * The text of a tune or an effect, seen as voices and steps. An edit replaces only the words that it must, so comments,
 * bar lines and repeats stay. Each gives a new score, or throws {@link IllegalArgumentException} at the notation's limits.
 */
public final class Score {
    /** The words of {@link Tune}'s notation, and line ends. */
    private static final Pattern WORD =
            Pattern.compile("#.*|\n|[\\[\\]*:=>~@-]|\\.(?![0-9])|[^\\h\\v\\uFEFF|\\[\\]*:=>~@-]+");

    private static final int STEPS_ON_A_LINE = 32;

    private final String text;
    private final Tune tune;
    private final List<Part> parts = new ArrayList<>();
    private final Map<String, MatchResult> settings = new HashMap<>();

    /** The text's lines end in {@code \n}. A mistake in it is thrown, with its place. */
    public Score(String typed) {
        text = typed.replace("\u2026", "...");
        tune = Tune.loop(text);
        Deque<MatchResult> line = new ArrayDeque<>();
        WORD.matcher(text.replaceAll("[\u2010-\u2015\u2212]", "-") + "\n")
                .results()
                .forEach(word -> {
                    if (word.group().equals("\n")) read(line);
                    else if (!word.group().startsWith("#")) line.add(word);
                });
    }

    private void read(Deque<MatchResult> words) {
        while (!words.isEmpty() && words.element().group().matches("(?i)tempo|steps")) {
            String name = words.remove().group().toLowerCase(Locale.ROOT);
            if (words.element().group().matches("[:=]")) words.remove();
            settings.put(name, words.remove());
        }
        if (words.stream().anyMatch(word -> word.group().equals(":"))) parts.add(new Part(words));
        while (!words.isEmpty()) parts.get(parts.size() - 1).read(words);
    }

    public String text() {
        return text;
    }

    public Tune tune() {
        return tune;
    }

    public List<Part> parts() {
        return List.copyOf(parts);
    }

    public Part part(int voice) {
        return parts.get(voice);
    }

    /** The steps of the longest voice. */
    public int length() {
        return parts.stream().mapToInt(Part::length).max().orElseThrow();
    }

    public double tempo() {
        return setting("tempo", 120);
    }

    public int stepsInBeat() {
        return (int) setting("steps", 2);
    }

    public int stepsInBar() {
        return 4 * stepsInBeat();
    }

    public double stepSeconds() {
        return tune.length() / length();
    }

    /** One note as a voice would play it, for a quarter of a second or so. */
    public Sound sound(int voice, Step step) {
        return Effect.of(Tune.once(
                text(part(voice).heading) + " " + waveWord(step, part(voice).wave()) + step.text()));
    }

    /** Sets "tempo" or "steps". */
    public Score withSetting(String name, double value) {
        MatchResult old = settings.get(name);
        if (old != null) return replace(new Span(old.start(), old.end()), plain(value));
        int lineStart = text.lastIndexOf('\n', part(0).heading.start()) + 1;
        return replace(new Span(lineStart, lineStart), name + " " + plain(value) + "\n");
    }

    public Score withOption(int voice, String name, double value) {
        Map<String, String> options = new LinkedHashMap<>(part(voice).options);
        options.put(name, plain(value));
        return withHeading(voice, part(voice).kind, options);
    }

    /** Gives a voice of notes another wave. */
    public Score withWave(int voice, Wave wave) {
        Map<String, String> options = new LinkedHashMap<>(part(voice).options);
        if (wave != Wave.PULSE) options.remove("duty");
        return withHeading(voice, Words.of(wave), options);
    }

    /** Adds a silent voice: one bar of drums, which then repeats, or notes for the whole tune. */
    public Score withVoice(String kind) {
        int steps = kind.equals(Part.DRUMS) ? Math.min(length(), stepsInBar()) : length();
        Score begun = new Score(text.stripTrailing() + "\n" + kind + ": .\n");
        return begun.withLength(parts.size(), steps);
    }

    public Score withoutVoice(int voice) {
        if (parts.size() == 1) throw new IllegalArgumentException("A tune needs at least one voice.");
        int end = part(voice).end;
        return replace(new Span(part(voice).heading.start(), text.startsWith("\n", end) ? end + 1 : end), "");
    }

    /** Cuts a voice short, or adds rests to it. */
    public Score withLength(int voice, int steps) {
        Part part = part(voice);
        if (steps >= part.length())
            return withSteps(voice, Map.of(steps - 1, steps > part.length() ? Step.REST : part.step(steps - 1)));
        Score open = writtenOut(voice, repeat -> repeat.first() < steps && repeat.end() > steps);
        return open.replace(new Span(open.endOf(voice, steps), open.part(voice).end), "");
    }

    /** Changes steps by their numbers. A change inside a repeated group is heard each time round. */
    public Score withSteps(int voice, Map<Integer, Step> wanted) {
        Part before = part(voice);
        Map<Integer, Step> changes = new HashMap<>(wanted);
        changes.entrySet()
                .removeIf(change -> change.getKey() < before.length()
                        && before.step(change.getKey()).equals(change.getValue()));
        if (changes.isEmpty()) return this;
        Score open = writtenOut(
                voice,
                repeat -> repeat.length() == 1
                        && changes.keySet().stream().anyMatch(i -> i >= repeat.first() && i < repeat.end()));
        return open.rewrite(voice, changes);
    }

    /** Plays these steps once more, straight after themselves. What follows moves on, unless there is silence to fill. */
    public Score repeated(int voice, int first, int end) {
        Score longer = withRepeat(voice, first, end);
        Part part = longer.part(voice);
        int added = part.length() - part(voice).length();
        int after = part.repeats.stream()
                .filter(repeat -> repeat.first() == first)
                .mapToInt(Repeat::end)
                .max()
                .orElse(end);
        if (added == 0 || after + added > part.length()) return longer;
        int start = longer.endOf(voice, after);
        var gap = new Span(
                start,
                Math.max(start, part.written.get(after + added - 1).span().end()));
        boolean silent = longer.text(gap).replaceAll("[\\s|]", "").equals(".".repeat(added))
                && part.repeats.stream().noneMatch(repeat -> repeat.first() < after + added && repeat.end() > after);
        return silent ? longer.replace(gap, "") : longer;
    }

    private Score withRepeat(int voice, int first, int end) {
        for (Repeat repeat : part(voice).repeats) {
            if (repeat.first() == first
                    && repeat.length() > 0
                    && (repeat.end() == end || first + repeat.length() == end)) {
                return replace(repeat.span(), "[" + text(repeat.body()) + "]*" + (repeat.times() + 1));
            }
        }
        Score open = writtenOut(
                voice,
                repeat ->
                        repeat.first() < end && repeat.end() > first && (repeat.first() < first || repeat.end() > end));
        int start = open.part(voice).repeats.stream()
                .filter(repeat -> repeat.first() == first && repeat.length() > 0)
                .mapToInt(repeat -> repeat.span().start())
                .min()
                .orElse(open.part(voice).written.get(first).span().start());
        var span = new Span(start, open.endOf(voice, end));
        return open.replace(span, "[" + open.text(span) + "]*2");
    }

    /** Writes out each time round of some repeats, so that they can differ. It sounds the same. */
    public Score writtenOut(int voice, Predicate<Repeat> chosen) {
        Score score = this;
        while (score.part(voice).repeats.stream().anyMatch(chosen)) {
            Repeat next = score.part(voice).repeats.stream()
                    .filter(chosen)
                    .findFirst()
                    .orElseThrow();
            String body = score.text(next.body());
            String gap = next.length() % stepsInBar() == 0 ? " | " : " ";
            score = score.replace(next.span(), (body + gap).repeat(next.times() - 1) + body);
        }
        if (score.part(voice).steps().equals(part(voice).steps())) return score;
        Map<Integer, Step> asBefore = new HashMap<>(); // A change of wave inside a repeat has reached too far.
        IntStream.range(0, part(voice).length())
                .forEach(i -> asBefore.put(i, part(voice).step(i)));
        return score.rewrite(voice, asBefore);
    }

    /** Replaces and adds steps, and names each wave where it begins. */
    private Score rewrite(int voice, Map<Integer, Step> changes) {
        Part part = part(voice);
        Map<Written, Step> replaced = new HashMap<>();
        changes.forEach((index, step) -> {
            if (index < part.length()) replaced.put(part.written.get(index), step);
        });
        List<TextChange> edits = new ArrayList<>();
        for (Span word : part.waveWords) {
            edits.add(new TextChange(word.start(), text.startsWith(" ", word.end()) ? word.end() + 1 : word.end(), ""));
        }
        Wave wave = part.wave();
        for (Written written : new LinkedHashSet<>(part.written)) {
            Step step = replaced.getOrDefault(written, written.step());
            if (step.equals(Step.HOLD) && written.equals(part.written.get(0))) step = Step.REST;
            String word = step.equals(written.step()) ? text(written.span()) : spaced(written.span(), step.text());
            edits.add(new TextChange(written.span().start(), written.span().end(), waveWord(step, wave) + word));
            wave = step.kind() == Step.Kind.NOTE ? step.wave() : wave;
        }
        var added = new StringBuilder();
        for (int i = part.length(), last = changes.keySet().stream().reduce(0, Math::max); i <= last; i++) {
            Step step = changes.getOrDefault(i, Step.REST);
            added.append(i % stepsInBar() != 0 ? " " : i % STEPS_ON_A_LINE == 0 ? "\n    " : " | ");
            added.append(waveWord(step, wave)).append(step.text());
            wave = step.kind() == Step.Kind.NOTE ? step.wave() : wave;
        }
        edits.add(new TextChange(part.end, part.end, added.toString()));
        edits.sort(Comparator.comparingInt(TextChange::start));
        var next = new StringBuilder();
        int copied = 0;
        for (TextChange edit : edits) {
            next.append(text, copied, Math.max(copied, edit.start())).append(edit.text());
            copied = Math.max(copied, edit.end());
        }
        return new Score(next.append(text.substring(copied)).toString());
    }

    /** Holds and rests may be typed with no spaces, as in C4--.., but a note needs them. */
    private String spaced(Span span, String word) {
        boolean gapBefore = text(new Span(span.start() - 1, span.start())).matches("[\\s\\[|:]");
        boolean gapAfter = span.end() == text.length()
                || text(new Span(span.end(), span.end() + 1)).matches("[\\s\\]|*]");
        return (gapBefore ? "" : " ") + word + (gapAfter ? "" : " ");
    }

    private static String waveWord(Step step, Wave present) {
        return step.kind() == Step.Kind.NOTE && step.wave() != present ? Words.of(step.wave()) + " " : "";
    }

    /** Where the text of the steps before this one ends, with the brackets that close there. */
    private int endOf(int voice, int step) {
        return part(voice).repeats.stream()
                .filter(repeat -> repeat.end() == step && repeat.length() > 0)
                .mapToInt(repeat -> repeat.span().end())
                .max()
                .orElse(part(voice).written.get(step - 1).span().end());
    }

    private Score withHeading(int voice, String kind, Map<String, String> options) {
        var heading = new StringBuilder(kind);
        options.forEach(
                (name, value) -> heading.append(' ').append(name).append('=').append(value));
        return replace(part(voice).heading, heading + ":");
    }

    private double setting(String name, double otherwise) {
        return settings.containsKey(name)
                ? Double.parseDouble(settings.get(name).group())
                : otherwise;
    }

    private String text(Span span) {
        return text.substring(span.start(), span.end());
    }

    private Score replace(Span span, String words) {
        return new Score(text.substring(0, span.start()) + words + text.substring(span.end()));
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(Math.round(value * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }
}
