package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.course.Exercise;
import vblank.host.driving.Options;
import vblank.host.grading.Grader;
import vblank.host.grading.HandIn;
import vblank.host.grading.HandIns;
import vblank.host.grading.Mark;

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
        Grader grader = new Grader(answer, rom -> MachineOptions.setup(rom, options), (int) refreshes);
        if (serving) {
            GradingJvm.serve(grader, main.out);
            return Main.DONE;
        }
        new Targets()
                .reading("the solution", solution == null ? Optional.empty() : Cartridges.path(solution))
                .reading("the hand-ins", Optional.of(place))
                .reading("the input script", machine.inputFile())
                .writing("--csv", csv);
        MarkSheet sheet = new MarkSheet(csv);
        Path scratch = Files.createTempDirectory("vblank-grade");
        try (HandIns finder = new HandIns(scratch);
                GradingJvm jvm =
                        new GradingJvm(spec.commandLine().getParseResult().originalArgs(), refreshes)) {
            List<HandIn> handIns = find(finder, place, sheet);
            Map<String, byte[]> assets = assets(answer);
            for (HandIn handIn : handIns) {
                sheet.add(handIn.name, mark(handIn, assets, scratch, jvm, sheet.picture(handIn.name)));
                main.err.println(
                        "Graded " + sheet.size() + " of " + handIns.size() + ": " + MarkSheet.printable(handIn.name));
            }
        } finally {
            delete(scratch);
        }
        sheet.finish(main.out);
        return strict && !sheet.allPassed() ? Main.CARTRIDGE_FAILED : Main.DONE;
    }

    private static List<HandIn> find(HandIns finder, Path place, MarkSheet sheet) throws IOException {
        List<HandIn> handIns;
        try {
            handIns = new ArrayList<>(finder.in(place));
        } catch (IOException e) {
            throw new IOException("Cannot read " + place + ": " + FileTrouble.reason(e) + ".", e);
        }
        handIns.removeIf(handIn -> !handIn.isCartridge() && sheet.isOwnOutput(place, handIn.name));
        if (handIns.isEmpty()) {
            throw new IOException(place + " is empty, so there is nothing to grade.");
        }
        return handIns;
    }

    private static Mark mark(HandIn handIn, Map<String, byte[]> assets, Path scratch, GradingJvm jvm, Path picture)
            throws IOException {
        if (!handIn.isCartridge()) {
            return Mark.fail(handIn.note);
        }
        Path folder = Files.createTempDirectory(scratch, "hand-in");
        Path cartridge;
        try {
            cartridge = handIn.copyTo(folder, assets);
        } catch (LoadException e) {
            return Mark.fail(e.getMessage());
        } catch (IOException e) {
            return Mark.fail(HandIns.unreadable(e));
        }
        Mark mark = jvm.grade(cartridge, picture);
        delete(folder);
        String detail =
                mark.detail().replace(cartridge.toString(), handIn.name).replace(folder.toString(), handIn.name);
        return new Mark(mark.passed(), detail + " " + handIn.note);
    }

    private static Map<String, byte[]> assets(Rom rom) throws LoadException {
        Map<String, byte[]> assets = new TreeMap<>();
        for (String name : rom.packedAssets()) {
            assets.put(name, rom.asset(name));
        }
        return assets;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
