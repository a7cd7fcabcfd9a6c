package vblank.machine.model;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads the words and numbers that users type, in any case and any locale. */
public final class Words {
    private Words() {}

    /** The word for a constant: {@code MOUSE_LEFT} is {@code mouse-left}. */
    public static String of(Enum<?> constant) {
        return clean(constant.name());
    }

    /** Lower case, without surrounding space, and with hyphens for underscores. */
    public static String clean(String word) {
        return word.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that a word names. The exception lists the choices. */
    public static <E extends Enum<E>> E choice(Class<E> type, String what, String word) {
        List<E> choices = Arrays.asList(type.getEnumConstants());
        for (E choice : choices) {
            if (of(choice).equals(clean(word))) {
                return choice;
            }
        }
        throw new IllegalArgumentException(quote(word) + " is not " + what + "; use "
                + either(choices.stream().map(Words::of).toList()));
    }

    /** A whole number within bounds. The exception states them. */
    public static long number(String what, String word, long least, long most) {
        String digits = word.strip();
        if (digits.matches("[+-]?[0-9]{1,19}")) {
            BigInteger value = new BigInteger(digits);
            if (value.bitLength() < Long.SIZE && value.longValue() >= least && value.longValue() <= most) {
                return value.longValue();
            }
        }
        String bounds = least == Long.MIN_VALUE ? "" : " from " + least + " to " + most;
        throw new IllegalArgumentException(what + " must be a whole number" + bounds + ", not " + quote(word));
    }

    /** Such as "a, b or c". */
    public static String either(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }

    /** A word in quotes for a message, cut short and made printable. */
    public static String quote(String word) {
        String shown = word.strip().replaceAll("\\p{Cntrl}", "?");
        return "'" + (shown.length() > 40 ? shown.substring(0, 40) + "..." : shown) + "'";
    }
}
