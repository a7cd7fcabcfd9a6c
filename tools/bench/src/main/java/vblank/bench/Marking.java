package vblank.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cli.Main;
import vblank.course.ScratchFolder;
import vblank.course.exercises.Exercise;

/** How long {@code vblank grade} takes over a small class and a large one, from its start to its end. */
final class Marking {
    private static final int FEW = 20;

    private Marking() {}

    static void measure(Table table) throws IOException, LoadException, InterruptedException {
        for (String name : List.of("page-flip", "ring-buffer")) {
            double few = nanos(Exercise.builtIn(name), FEW);
            double many = nanos(Exercise.builtIn(name), 10 * FEW);
            Scaling.row(table, "hand-ins of " + name, FEW, few, many);
            table.row("The same, in minutes", Table.figure(many / 60e9), many / 60e9, new Target("under 3", 0, 3));
        }
    }

    /** Three in four are right. No two are the same, so that none is spared its compiling. */
    private static double nanos(Exercise exercise, int students)
            throws IOException, LoadException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder()) {
            String file = exercise.starter().name();
            for (int student = 0; student < students; student++) {
                String answer =
                        new String(exercise.handOut(student % 4 > 0).get(file), UTF_8) + "class Of" + student + " {}";
                folder.write(Map.of("class/" + student + "/" + file, answer.getBytes(UTF_8)));
            }
            Path csv = folder.path.resolve("marks.csv");
            ProcessBuilder grade = new ProcessBuilder(Forks.command(
                    List.of(), Main.class, "grade", exercise.name(), folder.path + "/class", "--csv", csv.toString()));
            grade.environment().put("VBLANK_HOME", folder.path.toString());
            long start = System.nanoTime();
            grade.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            long nanos = System.nanoTime() - start;
            if (Files.readAllLines(csv).stream()
                            .filter(row -> row.contains(",pass,"))
                            .count()
                    != students * 3L / 4) {
                throw new IOException("The marks of " + exercise.name() + " are wrong.");
            }
            return nanos;
        }
    }
}
