package vblank.project.code;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A decimal number in a line of source, without any suffix, to be dragged up and down.
 *
 * @param isConstant whether it is the whole value of something {@code final}
 * @param followsMinus whether it is subtracted with no space, so that a sign of its own would spell {@code --}
 */
public record NumberLiteral(int start, int end, BigDecimal value, boolean isConstant, boolean followsMinus) {
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\w.])(?:0|[1-9]\\d{0,8})(?:\\.\\d+)?(?=[fFdDlL]?(?![\\w.]))");

    /** The number that a column is in, or at either end of. */
    public static Optional<NumberLiteral> at(String line, int column) {
        return in(line).stream()
                .filter(number -> number.start <= column && column <= number.end)
                .findFirst();
    }

    public static List<NumberLiteral> in(String line) {
        String code = JavaText.codeOnly(line);
        return NUMBER.matcher(code)
                .results()
                .map(found -> {
                    String before = code.substring(0, found.start());
                    boolean signed = before.matches("(.*([=(,{\\[?:*/+<>]|return))?\\s*-");
                    int start = found.start() - (signed ? 1 : 0);
                    boolean constant = code.substring(0, start).matches(".*\\bfinal\\b.*[^=!<>]=\\s*")
                            && code.substring(found.end()).matches("\\w?\\s*[;,].*");
                    return new NumberLiteral(
                            start,
                            found.end(),
                            new BigDecimal(code.substring(start, found.end())),
                            constant,
                            !signed && before.endsWith("-"));
                })
                .toList();
    }

    /** The text after some steps. A step is one in the last digit, so writing 1.50 for 1.5 makes them finer. */
    public String plus(int steps) {
        BigDecimal moved = value.add(value.ulp().multiply(BigDecimal.valueOf(steps)));
        return (followsMinus ? moved.max(BigDecimal.ZERO.setScale(value.scale())) : moved).toPlainString();
    }
}
