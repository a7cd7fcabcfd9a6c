package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.course.exercises.Exercise;
import vblank.course.grading.ExerciseScheme;
import vblank.course.grading.Grading;
import vblank.course.grading.GradingJvm;
import vblank.course.grading.MarkSheet;
import vblank.course.grading.Scheme;
import vblank.course.grading.SolutionScheme;
import vblank.host.driving.Options;

@Command(
        name = "grade",
        description =
                "Mark each student's latest attempt: by an exercise's checks, or by how like your own solution it looks and sounds.",
        customSynopsis = {
            "vblank grade NAME|DIR HAND-INS [OPTIONS]",
            "   or: vblank grade --solution CART HAND-INS [OPTIONS]"
        })
final class GradeCommand extends Subcommand {
    private static final int MOST_REFRESHES = 1_000_000;

    @Parameters(
            arity = "1..2",
            paramLabel = "[NAME|DIR] HAND-INS",
            hideParamSyntax = true,
            description =
                    "An exercise or its folder, and a download from Moodle or Canvas or a folder of repositories. One file or project will do too.")
    List<String> words = List.of();

    @Option(names = "--solution", order = 2, paramLabel = "CART", description = "The right answer, in place of NAME.")
    @Nullable
    String solution;

    @Option(
            names = "--csv",
            order = 3,
            paramLabel = "FILE",
            description = "Write the sheet of marks, and beside it feedback and a picture for each student.")
    @Nullable
    Path csv;

    @Option(names = "--strict", order = 4, description = "Exit with 1 if a hand-in fails.")
    boolean strict;

    /** Makes this the JVM that runs the hand-ins. */
    @Option(names = GradingJvm.FLAG, hidden = true)
    boolean serving;

    @Mixin
    RunLength length = new RunLength();

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Override
    public Integer call() throws IOException, LoadException {
        if (words.size() != (solution == null ? 2 : 1)) {
            throw mistake("give an exercise and the hand-ins, or --solution CART and the hand-ins");
        }
        Path place = Path.of(words.get(words.size() - 1));
        if (Files.notExists(place)) {
            throw new IOException("There is no file or folder " + place + ".");
        }
        Options options = machine.read();
        long refreshes = length.of(options.script());
        if (refreshes > MOST_REFRESHES) {
            throw mistake("grade runs at most " + MOST_REFRESHES + " refreshes; give --refreshes");
        }
        Scheme scheme = solution == null
                ? new ExerciseScheme(Exercise.find(words.get(0)))
                : new SolutionScheme(Cartridges.load(solution), options::setup, (int) refreshes);
        MarkSheet sheet = new MarkSheet(csv, main.err::println);
        if (serving) {
            GradingJvm.serve(scheme, place, sheet, main.out);
            return Main.DONE;
        }
        if (solution != null) {
            main.targets.cartridge(Cartridges.path(solution));
        } else if (!options.equals(Options.NONE) || refreshes != RunLength.DEFAULT) {
            main.err.println("An exercise has its own settings and length, so those options are not used.");
        }
        main.targets.reading("the input script", machine.inputFile());
        List<String> command =
                new ArrayList<>(spec.commandLine().getParseResult().originalArgs());
        command.add(command.indexOf("grade") + 1, GradingJvm.FLAG);
        command.add(0, Main.class.getName());
        Grading.mark(place, sheet, main.targets, command, refreshes, main.err);
        sheet.finish(main.out);
        return strict && !sheet.allPassed() ? Main.CARTRIDGE_FAILED : Main.DONE;
    }
}
