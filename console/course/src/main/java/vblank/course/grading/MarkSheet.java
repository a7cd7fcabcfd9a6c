package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.host.files.AtomicFile;
import vblank.host.files.Targets;

/** The marks of a class: a table, a CSV file, and beside that a folder of feedback and one of pictures. */
public final class MarkSheet {
    private static final int WIDEST_NAME = 40;

    /** What a spreadsheet would run as a formula, or turn into another number or a date. */
    private static final Pattern NOT_TAKEN_AS_TEXT =
            Pattern.compile("(?s)\\s*([=+@-].*|0\\d+|\\d{12,}|\\d+([-/.:eE]\\d+)+)");

    private record Row(String name, String id, Mark mark) {}

    private final @Nullable Path csv;
    private final Consumer<String> notice;
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> fileNames = new HashSet<>();

    /** What the folders are named after. */
    private Path beside;

    /** With no file, the feedback goes to a temporary folder. The notice is told of each copy that is kept. */
    public MarkSheet(@Nullable Path csv, Consumer<String> notice) {
        this.csv = csv;
        this.notice = notice;
        beside = csv == null ? Path.of("") : csv;
    }

    private Path folder(String kind) {
        return beside.resolveSibling(Names.stem(Disk.name(beside)) + "-" + kind);
    }

    /** Whether something among the hand-ins is only what an earlier run wrote there. */
    public boolean isOutput(Path file) {
        return csv != null
                && Stream.of(folder("feedback"), folder("pictures"), csv)
                        .filter(output -> Files.isDirectory(output)
                                || Names.ending(output.toString()).equals(".csv"))
                        .anyMatch(output -> Disk.name(output).equals(Disk.name(file)) && isSame(output, file));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    void open(Targets targets) throws IOException {
        if (csv == null || (Files.exists(csv) && !Files.isRegularFile(csv))) {
            beside = Files.createTempDirectory("vblank-marks").resolve("marks");
        }
        targets.writing("--csv", csv);
    }

    /** Writes the student's feedback, and takes the picture if there is one. */
    void add(HandIn handIn, Mark mark, Path picture) throws IOException {
        String stem = fileName(handIn);
        Path kept = folder("pictures").resolve(stem + ".png");
        Path feedback = folder("feedback").resolve(stem + ".txt");
        boolean pictured = Files.exists(picture);
        try (Targets targets = new Targets(notice)) {
            if (pictured || Files.exists(kept)) {
                targets.writing("the picture", kept);
                // One from an earlier run is no longer true.
                Files.deleteIfExists(kept);
            }
            if (pictured) {
                AtomicFile.write(kept, Files.readAllBytes(picture));
            }
            targets.writing("the feedback", feedback);
            String text = printable(handIn.name()) + ": " + mark.result() + ", " + mark.score() + " of 100\n\n"
                    + mark.feedback()
                    + (pictured ? "\n\nThe picture " + stem + ".png shows where it first went wrong.\n" : "\n");
            AtomicFile.write(feedback, text.getBytes(UTF_8));
        }
        rows.add(new Row(handIn.name(), handIn.id(), mark));
    }

    /** The same from one run to the next, and different for each student. */
    private String fileName(HandIn handIn) {
        String plain = (handIn.name() + " " + handIn.id()).strip().replaceAll("[^\\p{L}\\p{M}\\d-]+", "_");
        if (!Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
                .newEncoder()
                .canEncode(plain)) {
            plain = plain.replaceAll("[^\\w-]", "_");
        }
        plain = plain.substring(0, plain.offsetByCodePoints(0, Math.min(plain.codePointCount(0, plain.length()), 50)));
        String stem = plain;
        for (int n = 2; !fileNames.add(stem.toLowerCase(Locale.ROOT)); n++) {
            stem = plain + "-" + n;
        }
        return stem;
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

    /** Prints the table and writes the file. One student alone gets the whole feedback. */
    public void finish(PrintStream out) throws IOException {
        int longest = rows.stream().mapToInt(row -> row.name.length()).max().orElse(0);
        String columns = "%-" + Math.max(4, Math.min(WIDEST_NAME, longest)) + "s  %-6s  %5s  %s";
        out.println(String.format(Locale.ROOT, columns, "name", "result", "score", "detail"));
        // Without the byte order mark, Excel misreads accents.
        StringBuilder text = new StringBuilder("\uFEFFname,result,detail,score,id\n");
        for (Row row : rows) {
            Mark mark = row.mark;
            String detail =
                    rows.size() == 1 ? "\n\n" + mark.feedback().replaceAll("[\\p{Cc}&&[^\n]]", " ") : mark.detail();
            out.println(String.format(Locale.ROOT, columns, printable(row.name), mark.result(), mark.score(), detail)
                    .strip());
            text.append(String.join(
                            ",", cell(row.name), mark.result(), cell(mark.detail()), "" + mark.score(), cell(row.id))
                    + "\n");
        }
        out.println();
        out.println(rows.stream().filter(row -> row.mark.passed()).count() + " of " + rows.size() + " passed.");
        out.println("Feedback is in " + folder("feedback")
                + (Files.exists(folder("pictures")) ? ", and pictures in " + folder("pictures") : ""));
        if (csv != null) {
            AtomicFile.write(csv, text.toString().getBytes(UTF_8));
        }
    }

    private static String cell(String text) {
        String safe = NOT_TAKEN_AS_TEXT.matcher(text).matches() ? "'" + text : text;
        return safe.matches("(?s).*[\",;\\t\\r\\n].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
