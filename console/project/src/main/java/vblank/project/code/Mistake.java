package vblank.project.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.machine.model.Fault;

/**
 * One thing that stops a game, taken from the very message that {@code vblank run} would print.
 *
 * @param line from 1, or 0 if it is not known
 * @param column from 0, or -1 for the whole line
 */
public record Mistake(Optional<Path> file, int line, int column, String message) {
    private static final Pattern PLACE = Pattern.compile("([^:]+\\.\\w+):(\\d+): (?:error: )?(.*)");
    private static final Pattern ASSET = Pattern.compile("([^\\s:\"']+\\.\\w+)(?:(?:,? line |:)(\\d{1,7}))?");

    /** The mistakes in the message of a build that failed. */
    public static List<Mistake> ofBuild(String message, List<Path> files) {
        List<Mistake> found = new ArrayList<>();
        // Under its first line, each of javac's has the source, a caret and details.
        for (String block : message.split("\n(?=[^\\s:][^:\"\n]*\\.\\w+:\\d+: )", -1)) {
            List<String> lines = block.lines().toList();
            Matcher place = PLACE.matcher(lines.isEmpty() ? "" : lines.get(0));
            if (!place.matches()) {
                found.add(about(block.replaceAll("\\s+", " "), files));
            } else if (!place.group(3).startsWith("warning:")) {
                int caret = 1;
                while (caret < lines.size() && !lines.get(caret).matches("\\s*\\^")) {
                    caret++;
                }
                boolean quoted = caret < lines.size();
                StringBuilder text = new StringBuilder(place.group(3));
                lines.stream()
                        .skip(quoted ? caret + 1 : 1)
                        .filter(line ->
                                !line.matches("\\d+ (error|warning)s?|\\s*location:.*|Hint:.*|Note:.*|only showing.*"))
                        .forEach(line -> text.append(line.contains("symbol: ") ? ": " : "; ")
                                .append(line.strip()
                                        .replaceFirst("^symbol:\\s+", "")
                                        .replaceAll("\\s+", " ")));
                found.add(new Mistake(
                        find(place.group(1), files),
                        Integer.parseInt(place.group(2)),
                        quoted ? lines.get(caret).length() - 1 : -1,
                        text.toString()));
            }
        }
        return found;
    }

    /** A fault where it arose in the game's own files, and then each call that led there. */
    public static List<Mistake> ofFault(Fault fault, List<Path> files) {
        List<Mistake> found = new ArrayList<>();
        for (StackTraceElement frame : fault.frames().stream().limit(12).toList()) {
            String folders = frame.getClassName().replaceFirst("[^.]*$", "").replace('.', '/');
            String name = String.valueOf(frame.getFileName());
            Optional<Path> file = find(folders + name, files)
                    .or(() -> folders.startsWith("vblank/") ? Optional.empty() : find(name, files));
            if (file.isPresent()) {
                String text = found.isEmpty() ? causeFirst(fault.message()) : "called from " + frame.getMethodName();
                found.add(new Mistake(file, Math.max(0, frame.getLineNumber()), -1, text));
            }
        }
        return found.isEmpty() ? List.of(about(fault.message(), files)) : found;
    }

    /** Java names what was null last, where a narrow list would cut it off. */
    private static String causeFirst(String message) {
        return message.replaceFirst("^(NullPointerException: )(Cannot .*) because (.* is null)$", "$1$3. $2");
    }

    /** A message with no place at its start belongs to the first file that it names. */
    private static Mistake about(String message, List<Path> files) {
        for (Matcher named = ASSET.matcher(message); named.find(); ) {
            Optional<Path> file = find(named.group(1), files);
            if (file.isPresent()) {
                return new Mistake(file, named.group(2) == null ? 0 : Integer.parseInt(named.group(2)), -1, message);
            }
        }
        return new Mistake(Optional.empty(), 0, -1, message);
    }

    private static Optional<Path> find(String ending, List<Path> files) {
        return files.stream()
                .filter(file -> file.toString().replace('\\', '/').endsWith("/" + ending))
                .findFirst();
    }

    /** Such as {@code Game.java:12}, or as much of that as is known. */
    public String place() {
        return file.map(path -> path.getFileName() + (line > 0 ? ":" + line : ""))
                .orElse("");
    }

    /** The simple name of a class that the compiler could not find, which an import may mend. */
    public Optional<String> unknownClass() {
        Matcher name = Pattern.compile("cannot find symbol: (?:class|variable) ([A-Z]\\w*)")
                .matcher(message);
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
