package vblank.net.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import vblank.machine.input.Script;
import vblank.machine.model.Stamped;

/** One line of the protocol: a verb, its numbers, and then any text. The page's guest.js reads and writes them too. */
record Message(Verb verb, List<Long> numbers, String text) {
    enum Verb {
        /** Either way: a line of an input script, with no verb in front. A guest writes its own as player 1's. */
        INPUT(1),
        /** Either way: the hashes differ at this refresh. The host adds a sentence. */
        DIFFERS(1),

        /**
         * A guest's first line: 1 if it is a page, the pad that it had (0 for none, 1 if it is new), the run that it has
         * (0 for none), the refresh before which it has all input, and a ticket of its own making.
         */
        HELLO(4),
        /** The guest has caught up. */
        READY(0),
        /** The guest has sent all its input for the refreshes before this one. */
        TO(1),
        PONG(1),

        /** The host's: power on afresh. The run's number, and the header of a script, with tabs between its lines. */
        RUN(1),
        /** Forget the input from this refresh on. The right input follows. */
        SINCE(1),
        /**
         * Three refreshes: where the host is, before which all input is final, and by which a pass had ended on final
         * input. Then the newest hashes, of which the last is for the refresh before the lesser of the first two.
         */
        AT(3),
        /** 1 or 0. */
        PAUSED(1),
        /** The guest may send input, for this refresh and later ones. */
        PLAY(1),
        PING(1),
        /** The guest's pad, its round trip in milliseconds, and a line on who is in. */
        WHO(2),
        /** The game ends before this refresh. */
        END(1),
        /** The guest is not to come back, for this reason. */
        REFUSED(0);

        private static final Map<String, Verb> BY_WORD =
                Stream.of(values()).collect(Collectors.toMap(verb -> verb.word, verb -> verb));

        private final String word = name().toLowerCase(Locale.ROOT);
        private final int numbers;

        Verb(int numbers) {
            this.numbers = numbers;
        }

        Message of(long... values) {
            return new Message(this, LongStream.of(values).boxed().toList(), "");
        }
    }

    /** Any such number of refreshes is a number of dots that fits a long. */
    private static final int MOST_DIGITS = 12;

    static Message of(Stamped input) {
        return Verb.INPUT.of(input.refresh()).with(input.event().toString());
    }

    /** @throws IllegalArgumentException if it is not a message */
    static Message parse(String line) {
        if (line.chars().anyMatch(letter -> letter != '\t' && Character.isISOControl(letter))) {
            throw new IllegalArgumentException("a message holds a control character");
        }
        String whole = !line.isEmpty() && isNumber(line.substring(0, 1)) ? "input " + line : line;
        Verb verb = Verb.BY_WORD.get(whole.split(" ", 2)[0]);
        if (verb == null) {
            throw new IllegalArgumentException("a message has no known verb");
        }
        String[] words = whole.split(" ", verb.numbers + 2);
        List<Long> numbers = new ArrayList<>();
        for (int i = 1; i <= verb.numbers; i++) {
            if (i == words.length || !isNumber(words[i])) {
                throw new IllegalArgumentException("'" + verb.word + "' lacks a number");
            }
            numbers.add(Long.parseLong(words[i]));
        }
        return new Message(verb, numbers, words.length > verb.numbers + 1 ? words[verb.numbers + 1] : "");
    }

    private static boolean isNumber(String word) {
        return !word.isEmpty() && word.length() <= MOST_DIGITS && word.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    Message with(String words) {
        return new Message(verb, numbers, words);
    }

    long number(int place) {
        return numbers.get(place);
    }

    /** @throws IllegalArgumentException if this input is not a line of a script */
    List<Stamped> events() {
        return Script.parse(toString(), "input").events();
    }

    @Override
    public String toString() {
        List<String> words = new ArrayList<>(verb == Verb.INPUT ? List.of() : List.of(verb.word));
        numbers.forEach(number -> words.add(number.toString()));
        if (!text.isEmpty()) {
            words.add(text);
        }
        return String.join(" ", words);
    }
}
