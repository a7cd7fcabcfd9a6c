package vblank.course.grading;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vblank.host.files.Targets;

/** Marks a whole class. */
public final class Grading {
    private Grading() {}

    /**
     * Fills in a sheet.
     *
     * @param targets knows the other inputs, and learns of the hand-ins
     * @param command the main class and arguments of a JVM that calls {@link GradingJvm#serve}
     */
    public static void mark(
            Path place, MarkSheet sheet, Targets targets, List<String> command, long refreshes, PrintStream progress)
            throws IOException {
        try (HandIns finder = new HandIns(place, sheet::isOutput);
                GradingJvm jvm = new GradingJvm(command, refreshes)) {
            List<HandIn> handIns = finder.all();
            if (handIns.isEmpty()) {
                throw new IOException(place + " holds no hand-in, so there is nothing to grade.");
            }
            targets.reading("the hand-ins", Optional.of(place).filter(Files::isRegularFile));
            for (HandIn handIn : handIns) {
                for (HandIn.Part part : handIn.parts()) {
                    if (part.file() instanceof Upload.OnDisk file) {
                        targets.reading("a hand-in", Optional.of(file.path()));
                    }
                }
            }
            sheet.open(targets);
            for (HandIn handIn : handIns) {
                sheet.add(handIn, jvm.grade(handIn), jvm.picture());
                progress.println(
                        "Graded " + sheet.size() + " of " + handIns.size() + ": " + MarkSheet.printable(handIn.name()));
            }
            if (!finder.strays.isEmpty()) {
                progress.println("These are not code and have no student's name from a platform, so they have no row: "
                        + MarkSheet.printable(String.join(", ", finder.strays)));
            }
        }
    }
}
