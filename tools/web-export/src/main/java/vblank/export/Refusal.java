package vblank.export;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.Collectors;

/** Something on one line of a cartridge that a page cannot do as the desktop does. */
record Refusal(String file, int line, String message) implements Comparable<Refusal> {
    private static final Comparator<Refusal> IN_SOURCE_ORDER =
            Comparator.comparing(Refusal::file).thenComparingInt(Refusal::line).thenComparing(Refusal::message);

    static String lines(Collection<Refusal> refusals) {
        return refusals.stream().map(Refusal::toString).collect(Collectors.joining("\n"));
    }

    @Override
    public int compareTo(Refusal other) {
        return IN_SOURCE_ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
