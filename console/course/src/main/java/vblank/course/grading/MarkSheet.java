package vblank.course.grading;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.host.files.AtomicFile;

/** The marks of a class: a table, a CSV file and a folder of the pictures that differ. */
public final class MarkSheet {
    private static final int WIDEST_NAME = 40;

    private record Row(String name, Mark mark) {}

    private final @Nullable Path csv;
    private final Path pictures;
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> pictureNames = new HashSet<>();

    MarkSheet(@Nullable Path csv) throws IOException {
        this.csv = csv;
        pictures = csv == null
                ? Files.createTempDirectory("vblank-pictures")
                : csv.resolveSibling(String.valueOf(csv.getFileName()).replaceFirst("\\.[^.]*$", "") + "-pictures");
    }

    /** Whether something among the hand-ins is only what an earlier run wrote there. */
    boolean isOwnOutput(Path place, String name) {
        Path folder = place.toAbsolutePath().normalize();
        return csv != null
                && Stream.of(csv, pictures)
                        .map(file -> file.toAbsolutePath().normalize())
                        .anyMatch(file ->
                                folder.equals(file.getParent()) && name.equals(String.valueOf(file.getFileName())));
    }

    /** A file of its own for a hand-in's picture. One from an earlier run is deleted, as it may no longer be true. */
    Path picture(String name) throws IOException {
        String plain = name.replaceAll("[^\\w-]+", "_");
        plain = plain.substring(0, Math.min(plain.length(), 100));
        String stem = plain;
        for (int n = 2; !pictureNames.add(stem.toLowerCase(Locale.ROOT)); n++) {
            stem = plain + "-" + n;
        }
        Path file = pictures.resolve(stem + ".png");
        Files.deleteIfExists(file);
        return file;
    }

    void add(String name, Mark mark) {
        rows.add(new Row(name, mark));
    }

    int size() {
        return rows.size();
    }

    public boolean allPassed() {
        return rows.stream().allMatch(row -> row.mark.passed());
    }

    static String printable(String name) {
        return name.replaceAll("\\p{Cc}", "?");
    }

    /** Prints the table and writes the file. */
    public void finish(PrintStream out) throws IOException {
        int longest = rows.stream().mapToInt(row -> row.name.length()).max().orElse(0);
        String columns = "%-" + Math.max(4, Math.min(WIDEST_NAME, longest)) + "s  %-6s  %s";
        out.println(String.format(Locale.ROOT, columns, "name", "result", "detail"));
        StringBuilder text = new StringBuilder("name,result,detail\n");
        for (Row row : rows) {
            out.println(String.format(Locale.ROOT, columns, printable(row.name), row.mark.result(), row.mark.detail())
                    .strip());
            text.append(cell(row.name) + "," + row.mark.result() + "," + cell(row.mark.detail()) + "\n");
        }
        out.println();
        out.println(rows.stream().filter(row -> row.mark.passed()).count() + " of " + rows.size() + " passed.");
        if (csv != null) {
            AtomicFile.write(csv, text.toString().getBytes(StandardCharsets.UTF_8));
        } else if (allPassed()) {
            Files.delete(pictures);
        }
    }

    /** A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe. */
    private static String cell(String text) {
        String safe = text.matches("(?s)\\s*[=+@-].*") ? "'" + text : text;
        return safe.matches("(?s).*[\",;\\t\\r\\n].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
