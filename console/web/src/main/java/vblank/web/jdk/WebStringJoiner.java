package vblank.web.jdk;

import java.util.ArrayList;
import java.util.List;
import vblank.web.patch.Substitutes;

@Substitutes("java.util.StringJoiner")
final class WebStringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String empty;

    WebStringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    WebStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        empty = this.prefix + this.suffix;
    }

    WebStringJoiner setEmptyValue(CharSequence text) {
        empty = text.toString();
        return this;
    }

    WebStringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    WebStringJoiner merge(WebStringJoiner other) {
        return other.parts.isEmpty() ? this : add(String.join(other.delimiter, other.parts));
    }

    int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return parts.isEmpty() ? empty : prefix + String.join(delimiter, parts) + suffix;
    }
}
