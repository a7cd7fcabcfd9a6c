package vblank.web.jdk;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vblank.web.patch.Patches;

final class TextPatches {
    private TextPatches() {}

    @Patches(String.class)
    static final class OfString {
        public static Stream<String> lines(String text) {
            List<String> lines = new ArrayList<>();
            String plain = text.replace("\r\n", "\n").replace('\r', '\n');
            for (int start = 0, end; start < plain.length(); start = end + 1) {
                end = plain.indexOf('\n', start);
                end = end < 0 ? plain.length() : end;
                lines.add(plain.substring(start, end));
            }
            return lines.stream();
        }

        public static boolean startsWith(String text, String prefix, int at) {
            return at >= 0 && text.startsWith(prefix, at);
        }

        public static <R> R transform(String text, Function<? super String, ? extends R> function) {
            return function.apply(text);
        }
    }

    @Patches(Pattern.class)
    static final class OfPattern {
        private static final String ACROSS = " \\t\\xA0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";
        private static final String DOWN = "\\n\\x0B\\f\\r\\x85\\u2028\\u2029";

        public static Pattern compile(String regex, int flags) {
            return Pattern.compile((flags & Pattern.LITERAL) == 0 ? spelledOut(regex) : regex, flags);
        }

        /** Writes out the classes that came with Java 8. */
        private static String spelledOut(String regex) {
            StringBuilder result = new StringBuilder();
            int depth = 0;
            for (int i = 0; i < regex.length(); i++) {
                char next = regex.charAt(i);
                if (next != '\\' || i + 1 == regex.length()) {
                    depth = Math.max(0, depth + (next == '[' ? 1 : next == ']' ? -1 : 0));
                    result.append(next);
                    continue;
                }
                char letter = regex.charAt(++i);
                String members = Character.toLowerCase(letter) == 'h' ? ACROSS : DOWN;
                switch (letter) {
                    case 'h', 'v' -> result.append(depth > 0 ? members : "[" + members + "]");
                    case 'H', 'V' -> result.append("[^" + members + "]");
                    case 'R' -> result.append("(?:\\r\\n|[" + DOWN + "])");
                    case 'Q' -> {
                        int end = regex.indexOf("\\E", i) < 0 ? regex.length() : regex.indexOf("\\E", i) + 2;
                        result.append(regex, i - 1, end);
                        i = end - 1;
                    }
                    default -> result.append(next).append(letter);
                }
            }
            return result.toString();
        }

        /** An empty match at the start gives no empty first part. */
        public static String[] split(Pattern pattern, CharSequence text, int limit) {
            List<String> parts = new ArrayList<>();
            int start = 0;
            for (Matcher gap = pattern.matcher(text); (limit <= 0 || parts.size() < limit - 1) && gap.find(); ) {
                if (gap.end() > 0) {
                    parts.add(text.subSequence(start, gap.start()).toString());
                    start = gap.end();
                }
            }
            parts.add(text.subSequence(start, text.length()).toString());
            while (limit == 0
                    && start > 0
                    && !parts.isEmpty()
                    && parts.get(parts.size() - 1).isEmpty()) {
                parts.remove(parts.size() - 1);
            }
            return parts.toArray(new String[0]);
        }

        public static Predicate<String> asPredicate(Pattern pattern) {
            return text -> pattern.matcher(text).find();
        }

        public static Predicate<String> asMatchPredicate(Pattern pattern) {
            return text -> pattern.matcher(text).matches();
        }

        public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
            return Stream.of(split(pattern, text, 0));
        }
    }

    @Patches(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher writes to a StringBuffer only.
    static final class OfMatcher {
        public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
            StringBuffer result = new StringBuffer();
            for (matcher.reset(); matcher.find(); ) {
                matcher.appendReplacement(result, replacement.apply(matcher));
            }
            return matcher.appendTail(result).toString();
        }

        public static Matcher appendReplacement(Matcher matcher, StringBuilder result, String replacement) {
            StringBuffer piece = new StringBuffer();
            matcher.appendReplacement(piece, replacement);
            result.append(piece);
            return matcher;
        }

        public static StringBuilder appendTail(Matcher matcher, StringBuilder result) {
            return result.append(matcher.appendTail(new StringBuffer()));
        }

        public static Stream<MatchResult> results(Matcher matcher) {
            List<MatchResult> results = new ArrayList<>();
            while (matcher.find()) {
                results.add(matcher.toMatchResult());
            }
            return results.stream();
        }
    }

    @Patches(StringBuilder.class)
    static final class OfStringBuilder {
        public static void setLength(StringBuilder text, int length) {
            text.append("\0".repeat(Math.max(0, length - text.length()))).delete(length, text.length());
        }
    }

    @Patches(Long.class)
    static final class OfLong {
        public static String toString(long value, int radix) {
            return Long.toString(value, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
        }
    }

    @Patches({Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class})
    static final class OfOptional {
        public static String toString(Object optional) {
            String name = optional.getClass().getSimpleName();
            Stream<?> held = optional instanceof OptionalInt one
                    ? one.stream().boxed()
                    : optional instanceof OptionalLong one
                            ? one.stream().boxed()
                            : optional instanceof OptionalDouble one
                                    ? one.stream().boxed()
                                    : ((Optional<?>) optional).stream();
            return held.map(value -> name + "[" + value + "]").findFirst().orElse(name + ".empty");
        }
    }

    @Patches(PrintStream.class)
    static final class OfPrintStream {
        public static void print(PrintStream out, boolean value) {
            out.print(String.valueOf(value));
        }

        public static void println(PrintStream out, char[] text) {
            out.println(new String(text));
        }
    }

    @Patches(Character.class)
    static final class OfCharacter {
        public static String toString(int codePoint) {
            return new String(Character.toChars(codePoint));
        }
    }
}
