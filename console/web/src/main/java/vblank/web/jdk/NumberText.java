package vblank.web.jdk;

import java.util.regex.Pattern;
import vblank.web.patch.Patches;

/** Floating-point numbers to text and back, correctly rounded. The browser finds the digits, and these lay them out. */
final class NumberText {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)");

    private NumberText() {}

    @Patches(Double.class)
    static final class OfDouble {
        public static String toString(double x) {
            String digits = JavaScript.shortest(x);
            return write(x, digits.contains(".") ? digits : JavaScript.rounded(x, 1));
        }

        public static double parseDouble(String text) {
            return JavaScript.number(plain(text));
        }
    }

    @Patches(Float.class)
    static final class OfFloat {
        public static String toString(float x) {
            int decimals = 1;
            while (Float.isFinite(x) && (float) JavaScript.number(JavaScript.rounded(x, decimals)) != x) {
                decimals++;
            }
            // JavaScript rounds an exact half up, and Java to the even digit.
            String longer = JavaScript.rounded(x, decimals + 1);
            boolean half = longer.matches(".*[02468]5e.*") && JavaScript.number(longer) == x;
            return write(x, half ? longer.replace("5e", "e") : JavaScript.rounded(x, decimals));
        }

        public static float parseFloat(String text) {
            return (float) JavaScript.number(plain(text));
        }
    }

    @Patches(StringBuilder.class)
    static final class OfStringBuilder {
        public static StringBuilder append(StringBuilder text, double x) {
            return text.append(Double.toString(x));
        }

        public static StringBuilder append(StringBuilder text, float x) {
            return text.append(Float.toString(x));
        }
    }

    private static String plain(String text) {
        if (!DECIMAL.matcher(text.trim()).matches()) {
            throw new NumberFormatException("For input string: \"" + text + "\"");
        }
        return text.trim().replaceFirst("[fFdD]$", "");
    }

    /** From digits such as {@code -1.50e+3}. */
    private static String write(double x, String scientific) {
        if (!Double.isFinite(x) || x == 0) {
            return x != 0 ? scientific : 1 / x < 0 ? "-0.0" : "0.0";
        }
        int mark = scientific.indexOf('e');
        int exponent = Integer.parseInt(scientific.substring(mark + 1));
        String digits = scientific.substring(x < 0 ? 1 : 0, mark).replace(".", "");
        boolean plain = exponent >= -3 && exponent < 7;
        int point = plain && exponent > 0 ? exponent + 1 : 1;
        StringBuilder text = new StringBuilder(plain && exponent < 0 ? "0".repeat(-exponent) : "");
        text.append(digits).append("0".repeat(point)).insert(point, '.');
        while (text.length() > point + 2 && text.charAt(text.length() - 1) == '0') {
            text.setLength(text.length() - 1);
        }
        return (x < 0 ? "-" : "") + text + (plain ? "" : "E" + exponent);
    }
}
