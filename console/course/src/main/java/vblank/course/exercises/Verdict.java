package vblank.course.exercises;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one check found.
 *
 * @param failure empty if it passed
 */
public record Verdict(String check, boolean rule, Optional<String> failure, Optional<Moment> moment) {
    private static final Pattern PLACE = Pattern.compile("([\\w-]+\\.java):(\\d{1,7})");

    /** A line of a file. */
    public record Place(String file, int line) {}

    public boolean passed() {
        return failure.isEmpty();
    }

    /** The first line of source that the failure names. */
    public Optional<Place> place() {
        return failure.map(PLACE::matcher)
                .filter(Matcher::find)
                .map(found -> new Place(found.group(1), Integer.parseInt(found.group(2))));
    }
}
