package vblank.cartridge.runtime;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text that does not depend on the computer's language, line ending, character set or identity hashes. */
public final class PortableText {
    private static final Inherited TO_STRING = new Inherited("toString");
    private static final Pattern PERCENT_OR_NEWLINE = Pattern.compile("%[%n]");

    private PortableText() {}

    @Replaces(value = Object.class, name = "toString")
    public static String of(Object object) {
        if (object instanceof Double number) {
            return Decimals.of(number.doubleValue());
        } else if (object instanceof Float number) {
            return Decimals.of(number.floatValue());
        } else if (object.getClass() == ByteArrayOutputStream.class) {
            return ((ByteArrayOutputStream) object).toString(charset());
        } else if (!hasNoText(object)) {
            return Hooks.inside(() -> Contents.of(object, TO_STRING.from(object.getClass())));
        }
        // A lambda's class is named after its address.
        String name =
                object.getClass().isHidden() ? "Lambda" : object.getClass().getName();
        return name + "@" + Integer.toHexString(Hashes.of(object));
    }

    private static boolean hasNoText(Object object) {
        return TO_STRING.from(object.getClass()) == Object.class;
    }

    @Replaces(String.class)
    public static String valueOf(@Nullable Object object) {
        return object == null ? "null" : of(object);
    }

    @Replaces(String.class)
    public static String valueOf(double value) {
        return Decimals.of(value);
    }

    @Replaces(String.class)
    public static String valueOf(float value) {
        return Decimals.of(value);
    }

    @Replaces(value = Objects.class, name = "toString")
    public static String orNull(@Nullable Object object) {
        return valueOf(object);
    }

    @Replaces(String.class)
    public static String format(String format, @Nullable Object @Nullable [] arguments) {
        return format(Locale.ROOT, format, arguments);
    }

    @Replaces(String.class)
    public static String format(Locale locale, String format, @Nullable Object @Nullable [] arguments) {
        Matcher specials = PERCENT_OR_NEWLINE.matcher(format);
        String portable = specials.replaceAll(match -> match.group().equals("%n") ? "\n" : "%%");
        Object[] repeatable = arguments == null
                ? null
                : Arrays.stream(arguments)
                        .map(each -> each != null && hasNoText(each) ? of(each) : each)
                        .toArray();
        return String.format(locale, portable, repeatable);
    }

    @Replaces(String.class)
    public static String formatted(String format, @Nullable Object @Nullable [] arguments) {
        return format(format, arguments);
    }

    @Replaces(String.class)
    public static String toUpperCase(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    @Replaces(String.class)
    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    @Replaces(Locale.class)
    public static Locale getDefault() {
        return Locale.ROOT;
    }

    @Replaces(System.class)
    public static String lineSeparator() {
        return "\n";
    }

    /** Also runs on every new scanner, which would read numbers as the computer's language writes them. */
    @Replaces(Scanner.class)
    public static Scanner reset(Scanner scanner) {
        return scanner.reset().useLocale(Locale.ROOT);
    }

    /** The character set of a conversion that names none. */
    public static Charset charset() {
        return StandardCharsets.UTF_8;
    }
}
