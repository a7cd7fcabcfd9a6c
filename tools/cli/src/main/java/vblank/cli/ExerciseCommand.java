package vblank.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;
import vblank.course.exercises.Exercise;
import vblank.host.files.NewFolder;
import vblank.machine.model.Words;

@Command(
        name = "exercise",
        description = "List the exercises, start one in a new folder, or make your own.",
        customSynopsis = {
            "vblank exercise list",
            "   or: vblank exercise start NAME|EXERCISE-DIR DIR [--solution]",
            "   or: vblank exercise new DIR [--from NAME]"
        })
final class ExerciseCommand extends Subcommand {
    @Parameters(arity = "0..3", hidden = true)
    List<String> words = List.of("list");

    @Option(names = "--solution", description = "Write the solution in place of the starter.")
    boolean solution;

    @Option(names = "--from", paramLabel = "NAME", description = "Make your own from a copy of this exercise.")
    @Nullable
    String from;

    @Override
    public Integer call() throws IOException, LoadException {
        switch (Words.clean(words.get(0)) + " " + (words.size() - 1)) {
            case "list 0" ->
                Exercise.NAMES.forEach(name -> main.out.printf(
                        "%-15s %s%n", name, Exercise.builtIn(name).title()));
            case "start 2" -> start(Exercise.find(words.get(1)), folder());
            case "new 1" -> make(from == null ? Exercise.example() : Exercise.find(from), folder());
            default ->
                throw mistake(
                        "use 'vblank exercise list', 'vblank exercise start NAME DIR' or 'vblank exercise new DIR'");
        }
        return Main.DONE;
    }

    private Path folder() {
        String name = words.get(words.size() - 1);
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw mistake(FileTrouble.notAPath(name));
        }
    }

    private void start(Exercise exercise, Path folder) throws IOException, LoadException {
        NewFolder.write(folder, exercise.handOut(solution));
        String name = exercise.isBuiltIn() ? exercise.name() : quoted(folder);
        exercise.task().lines().forEach(main.out::println);
        main.out.println();
        main.out.println("Edit:   " + folder.resolve(exercise.starter().name()));
        main.out.println("Studio: vblank edit " + quoted(folder));
        main.out.println("Play:   vblank play " + quoted(folder) + "   (it can flash; each save reloads it)");
        main.out.println("Check:  vblank grade " + name + " " + quoted(folder));
    }

    private void make(Exercise exercise, Path folder) throws IOException {
        NewFolder.write(folder, exercise.copy());
        main.out.println("The task is the comment in " + folder.resolve("starter") + ", and the checks are in "
                + folder.resolve("checks") + ".");
        main.out.println("Try them:  vblank grade " + quoted(folder) + " " + quoted(folder.resolve("solution")));
        main.out.println("Hand out:  vblank exercise start " + quoted(folder) + " NEW-FOLDER");
    }

    private static String quoted(Path path) {
        return path.toString().matches("[\\w./\\\\:-]+") ? path.toString() : '"' + path.toString() + '"';
    }
}
