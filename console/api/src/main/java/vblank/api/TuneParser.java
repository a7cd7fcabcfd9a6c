package vblank.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the notation described at {@link Tune}, and puts a line and a column on every mistake. */
final class TuneParser {
    private static final int MAX_CHARACTERS = 32_768;

    /** The semitones by which ~ makes a note waver. */
    private static final double VIBRATO = 0.4;

    /** A comment, a sign that stands alone, or a word. Spaces, bar lines and byte order marks lie between them. */
    private static final Pattern WORD =
            Pattern.compile("#.*|[\\[\\]*:=>~@-]|\\.(?![0-9])|[^\\h\\v\\uFEFF|\\[\\]*:=>~@-]+");

    /** Word processors and phones turn a typed hyphen into one of these, and three dots into an ellipsis. */
    private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2015\\u2212]");

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}(\\.[0-9]{0,20})?|\\.[0-9]{1,20}");

    private record Word(String text, int line, int column) {}

    private final String notation;
    private final List<TuneVoice> voices = new ArrayList<>();
    private final Deque<Word> rest = new ArrayDeque<>();
    private final Deque<Word> openBrackets = new ArrayDeque<>();

    /** The word that a mistake is blamed on. */
    private Word at = new Word("", 1, 1);

    private Word voiceName = at;
    private double tempo = 120;
    private int stepsInBeat = 2;

    TuneParser(String notation) {
        this.notation = notation;
    }

    @SuppressWarnings("UnusedException") // A fault prints its cause, which would say the same again.
    Tune parse(boolean loops) {
        try {
            Sound.within("The number of characters", notation.length(), 0, MAX_CHARACTERS);
            int number = 0;
            String plain = DASH.matcher(notation).replaceAll("-").replace("\u2026", "...");
            for (String line : plain.lines().toList()) readLine(line, ++number);
            if (voices.isEmpty()) throw new IllegalArgumentException("There is no voice. Try pulse: C4 E4 G4");
            endVoice();
        } catch (IllegalArgumentException mistake) {
            throw new IllegalArgumentException(
                    "Tune, line " + at.line + ", column " + at.column + ": " + mistake.getMessage());
        }
        double stepLength = 60 / tempo / stepsInBeat;
        int longest = voices.stream().mapToInt(TuneVoice::length).max().orElseThrow();
        List<List<Tune.Note>> notes = voices.stream()
                .map(voice -> voice.notes(loops ? longest : voice.length(), stepLength))
                .toList();
        return new Tune(notes, longest * stepLength, loops);
    }

    private void readLine(String line, int number) {
        for (Matcher word = WORD.matcher(line); word.find() && !word.group().startsWith("#"); ) {
            rest.add(new Word(word.group(), number, word.start() + 1));
        }
        while (nextIs("tempo") || nextIs("steps")) readSetting();
        if (rest.stream().anyMatch(word -> word.text.equals(":"))) readVoiceName();
        while (!rest.isEmpty()) readStep();
    }

    private void readSetting() {
        boolean isTempo = take().equalsIgnoreCase("tempo");
        if (!voices.isEmpty()) {
            throw new IllegalArgumentException("Put " + at.text.toLowerCase(Locale.ROOT) + " above the first voice");
        }
        if (nextIs(":") || nextIs("=")) take();
        if (isTempo) tempo = Sound.within("The tempo", number(), 20, 600);
        else stepsInBeat = wholeNumber("The number of steps in a beat", 1, 16);
    }

    private void readVoiceName() {
        if (!voices.isEmpty()) endVoice();
        var voice = new TuneVoice(take());
        voiceName = at;
        if (voices.size() == Tune.MAX_VOICES) {
            throw new IllegalArgumentException("A tune can have at most " + Tune.MAX_VOICES + " voices."
                    + " To carry a voice on to another line, leave out its name");
        }
        voices.add(voice);
        while (!take().equals(":")) {
            Word option = at;
            if (!nextIs("=")) throw new IllegalArgumentException("Write an option as name=value, such as volume=0.5");
            take();
            double value = number();
            at = option;
            voice.set(option.text, value);
        }
    }

    private void readStep() {
        String word = take();
        if (voices.isEmpty()) {
            throw new IllegalArgumentException("Name a voice, with a colon, before the notes: pulse: C4 E4 G4");
        }
        TuneVoice voice = voices.get(voices.size() - 1);
        switch (word) {
            case "[" -> {
                openBrackets.push(at);
                voice.openGroup();
            }
            case "]" -> {
                voice.closeGroup();
                openBrackets.pop();
            }
            case "*" -> voice.repeat(wholeNumber("The number of repeats", 1, Tune.MAX_STEPS));
            case ">" -> voice.mark(word, note -> note.slideTo(slideEnd()));
            case "~" -> voice.mark(word, note -> note.vibrato(VIBRATO));
            case "@" ->
                voice.mark(word, note -> note.volume(note.volume() * (wholeNumber("A note's volume", 0, 9) / 9.0)));
            default -> voice.add(word);
        }
    }

    private String slideEnd() {
        if (rest.isEmpty()) throw new IllegalArgumentException("A note must follow >, as in C4>G4");
        return take();
    }

    private void endVoice() {
        if (!openBrackets.isEmpty()) {
            at = openBrackets.pop();
            throw new IllegalArgumentException("This [ has no ] after it");
        }
        if (voices.get(voices.size() - 1).length() == 0) {
            at = voiceName;
            throw new IllegalArgumentException("This voice has no notes");
        }
    }

    private int wholeNumber(String what, int least, int most) {
        double value = Sound.within(what, number(), least, most);
        if (value != (int) value) throw new IllegalArgumentException(what + " must be whole, not " + at.text);
        return (int) value;
    }

    private double number() {
        if (rest.isEmpty()) throw new IllegalArgumentException("A number must follow \"" + at.text + "\"");
        if (!NUMBER.matcher(take()).matches()) {
            throw new IllegalArgumentException("Expected a number such as 2 or 0.5, not \"" + at.text + "\"");
        }
        return Double.parseDouble(at.text);
    }

    private boolean nextIs(String text) {
        return !rest.isEmpty() && rest.getFirst().text.equalsIgnoreCase(text);
    }

    private String take() {
        at = rest.removeFirst();
        return at.text;
    }
}
