package vblank.web.jdk;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.UnknownFormatConversionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vblank.web.patch.Patches;

/** One {@code %} of {@code String.format}, in the one locale that a cartridge has. Dates and {@code %a} are left out. */
record FormatSpecifier(String flags, int width, int precision, char conversion) {
    private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d+)\\$)?([-#+ 0,(<]*)(\\d*)(?:\\.(\\d+))?(.?)");

    @Patches(String.class)
    static final class OfString {
        public static String format(Locale locale, String format, Object[] arguments) {
            return format(format, arguments);
        }

        public static String formatted(String format, Object[] arguments) {
            return format(format, arguments);
        }

        public static String format(String format, Object[] arguments) {
            StringBuilder text = new StringBuilder();
            int copied = 0;
            int next = 0;
            int index = -1;
            for (Matcher found = SPECIFIER.matcher(format); found.find(); copied = found.end()) {
                FormatSpecifier specifier = new FormatSpecifier(
                        found.group(2),
                        number(found.group(3)),
                        number(found.group(4)),
                        (found.group(5) + "?").charAt(0));
                Object argument = null;
                if (specifier.conversion != '%' && specifier.conversion != 'n') {
                    index = specifier.has('<') ? index : found.group(1) == null ? next++ : number(found.group(1)) - 1;
                    specifier.require(arguments == null || (index >= 0 && index < arguments.length), "has no argument");
                    argument = arguments == null ? null : arguments[index];
                }
                text.append(format, copied, found.start()).append(specifier.write(argument));
            }
            return text.append(format, copied, format.length()).toString();
        }

        private static int number(@Nullable String digits) {
            return digits == null || digits.isEmpty() ? -1 : Integer.parseInt(digits);
        }
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UnknownFormatConversionException("%" + conversion + " " + otherwise);
        }
    }

    private String write(@Nullable Object value) {
        char kind = Character.toLowerCase(conversion);
        String text = switch (kind) {
            case '%' -> "%";
            case 'n' -> "\n";
            case 'b' -> cut(String.valueOf(value != null && !value.equals(false)));
            case 's' -> cut(String.valueOf(value));
            case 'h' -> cut(value == null ? "null" : Integer.toHexString(value.hashCode()));
            case 'c' ->
                value == null || value instanceof Character
                        ? String.valueOf(value)
                        : Character.toString(whole(value).intValue());
            case 'd', 'o', 'x' -> value == null ? "null" : integer(value, kind == 'd' ? 10 : kind == 'o' ? 8 : 16);
            case 'e', 'f', 'g' -> value == null ? cut("null") : decimal(value, kind);
            default -> throw new UnknownFormatConversionException(String.valueOf(conversion));
        };
        String space = " ".repeat(Math.max(0, width - text.length()));
        text = kind == conversion ? text : text.toUpperCase(Locale.ROOT);
        return has('-') ? text + space : space + text;
    }

    private String cut(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private static int bits(Object value) {
        return value instanceof Byte
                ? 8
                : value instanceof Short ? 16 : value instanceof Integer ? 32 : value instanceof Long ? 64 : 0;
    }

    private BigInteger whole(Object value) {
        require(
                precision < 0 && (bits(value) > 0 || value instanceof BigInteger),
                "takes a whole number and no precision");
        return new BigInteger(value.toString());
    }

    private String integer(Object value, int radix) {
        BigInteger number = whole(value);
        if (radix != 10 && number.signum() < 0 && bits(value) > 0) {
            number = number.add(BigInteger.ONE.shiftLeft(bits(value)));
        }
        return signed(
                number.signum() < 0,
                !has('#') ? "" : radix == 8 ? "0" : "0x",
                number.abs().toString(radix));
    }

    private String decimal(Object value, char kind) {
        require(
                value instanceof Double || value instanceof Float || value instanceof BigDecimal,
                "takes a floating-point number");
        double near = ((Number) value).doubleValue();
        boolean negative = near < 0 || 1 / near < 0;
        if (!(value instanceof BigDecimal) && !Double.isFinite(near)) {
            return Double.isNaN(near) ? "NaN" : new FormatSpecifier(flags, 0, 0, 'f').signed(negative, "", "Infinity");
        }
        BigDecimal size = (value instanceof BigDecimal exact ? exact : new BigDecimal(Double.toString(near))).abs();
        int decimals = precision < 0 ? 6 : precision;
        if (kind == 'f') {
            return signed(negative, "", fixed(size, decimals));
        }
        int digits = kind == 'e' ? decimals + 1 : Math.max(1, decimals);
        BigDecimal rounded = size.round(new MathContext(digits, RoundingMode.HALF_UP));
        int exponent = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        if (kind == 'g' && exponent >= -4 && exponent < digits) {
            return signed(negative, "", fixed(rounded, digits - exponent - 1));
        }
        String power = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return signed(negative, "", fixed(rounded.scaleByPowerOfTen(-exponent), digits - 1) + power);
    }

    private String fixed(BigDecimal size, int decimals) {
        return size.setScale(decimals, RoundingMode.HALF_UP).toPlainString() + (decimals == 0 && has('#') ? "." : "");
    }

    private String signed(boolean negative, String prefix, String digits) {
        StringBuilder text = new StringBuilder(digits);
        int whole = 0;
        while (has(',') && whole < digits.length() && Character.isDigit(digits.charAt(whole))) {
            whole++;
        }
        for (int at = whole - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        String sign = (negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "") + prefix;
        text.append(negative && has('(') ? ")" : "");
        return sign + "0".repeat(has('0') ? Math.max(0, width - sign.length() - text.length()) : 0) + text;
    }
}
