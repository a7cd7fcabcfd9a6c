package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.course.exercises.Exercise;
import vblank.course.grading.Grader;
import vblank.course.grading.Grading;
import vblank.course.grading.GradingJvm;
import vblank.course.grading.MarkSheet;
import vblank.host.driving.Options;

@Command(
        name = "grade",
        description = "Mark hand-ins against an exercise or your own solution. One passes when it shows the same "
                + "pictures, up to two refreshes apart, prints the same, and tears and skips no more.",
        customSynopsis = {"vblank grade NAME DIR [OPTIONS]", "   or: vblank grade --solution CART DIR [OPTIONS]"})
final class GradeCommand extends Subcommand {
    private static final int MOST_REFRESHES = 1_000_000;

    @Parameters(
            arity = "1..2",
            paramLabel = "[NAME] DIR",
            hideParamSyntax = true,
            description = "An exercise, and a folder or zip of hand-ins. One file or project will do too.")
    List<String> words = List.of();

    @Option(names = "--solution", order = 2, paramLabel = "CART", description = "The right answer, in place of NAME.")
    @Nullable
    String solution;

    @Option(
            names = "--csv",
            order = 3,
            paramLabel = "FILE",
            description = "Write name, result and detail, and beside it a folder of the pictures that differ.")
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
        Rom answer = solution != null
                ? Cartridges.load(solution)
                : Exercise.named(words.get(0))
                        .orElseThrow(() -> mistake(ExerciseCommand.unknown(words.get(0))))
                        .solution()
                        .load();
        Grader grader = new Grader(answer, options::setup, (int) refreshes);
        if (serving) {
            GradingJvm.serve(grader, main.out);
            return Main.DONE;
        }
        main.targets
                .cartridge(solution == null ? Optional.empty() : Cartridges.path(solution))
                .reading("the hand-ins", Optional.of(place))
                .reading("the input script", machine.inputFile())
                .writing("--csv", csv);
        List<String> command =
                new ArrayList<>(spec.commandLine().getParseResult().originalArgs());
        command.add(command.indexOf("grade") + 1, GradingJvm.FLAG);
        command.add(0, Main.class.getName());
        MarkSheet sheet = Grading.mark(place, answer, refreshes, command, csv, main.err);
        sheet.finish(main.out);
        return strict && !sheet.allPassed() ? Main.CARTRIDGE_FAILED : Main.DONE;
    }
}
