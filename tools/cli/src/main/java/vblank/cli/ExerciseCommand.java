package vblank.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.assets.Names;
import vblank.course.Slide;
import vblank.course.exercises.Exercise;
import vblank.host.files.NewFolder;
import vblank.machine.model.Words;

@Command(
        name = "exercise",
        description = "List the exercises, or start one in a new folder.",
        customSynopsis = {"vblank exercise list", "   or: vblank exercise start NAME DIR [--solution]"})
final class ExerciseCommand extends Subcommand {
    @Parameters(index = "0", arity = "0..1", hidden = true)
    String action = "list";

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "An exercise from the list.")
    String name = "";

    @Parameters(index = "2", arity = "0..1", paramLabel = "DIR", description = "A new or empty folder.")
    @Nullable
    Path folder;

    @Option(names = "--solution", description = "Write the solution in place of the starter.")
    boolean solution;

    @Override
    public Integer call() throws IOException {
        if (Words.clean(action).equals("list") && name.isEmpty()) {
            Exercise.all().forEach(each -> main.out.printf("%-15s %s%n", each.name(), each.summary()));
            return Main.DONE;
        }
        if (!Words.clean(action).equals("start") || folder == null) {
            throw mistake("use 'vblank exercise list' or 'vblank exercise start NAME DIR'");
        }
        Exercise exercise = Exercise.named(name).orElseThrow(() -> mistake(unknown(name)));
        Slide slide = solution ? exercise.solution() : exercise.starter();
        String file = slide.name() + ".java";
        NewFolder.write(
                folder,
                Map.of(
                        file,
                        slide.source().getBytes(StandardCharsets.UTF_8),
                        "cartridge.properties",
                        ("title=" + exercise.summary() + "\n").getBytes(StandardCharsets.UTF_8)));
        String path = folder.toString().matches("[\\w./\\\\:-]+") ? folder.toString() : '"' + folder.toString() + '"';
        exercise.task().lines().forEach(main.out::println);
        main.out.println();
        main.out.println("Edit:   " + folder.resolve(file));
        main.out.println("Play:   vblank play " + path + "   (it can flash; each save reloads it)");
        main.out.println("Check:  vblank grade " + exercise.name() + " " + path);
        return Main.DONE;
    }

    static String unknown(String name) {
        List<String> names = Exercise.all().stream().map(Exercise::name).toList();
        return "there is no exercise " + Words.quote(name) + "." + Names.didYouMean(name, names) + " The exercises are "
                + String.join(", ", names) + ".";
    }
}
