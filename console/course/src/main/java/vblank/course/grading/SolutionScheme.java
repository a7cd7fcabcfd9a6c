package vblank.course.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.course.JavaSource;
import vblank.course.ScratchFolder;
import vblank.machine.Setup;

/** Marks a whole cartridge by how like a solution it is. It runs at the solution's clock, whatever it asks for. */
public final class SolutionScheme implements Scheme {
    private static final Pattern OF_A_PROJECT =
            Pattern.compile("(?i)(assets|src)/.+|lib/(?!vblank).+|cartridge\\.properties|cover\\.png|[^/]+\\.java");
    private static final Pattern NO_ASSET =
            Pattern.compile("(?i).*\\.(java|java\\.txt|class|jar|pdf|docx?|odt|pptx?|mp4|mov|html|properties)");

    private final Rom solution;
    private final Grader grader;

    /** Runs the solution, and refuses one that faults. The function sets up the machine for any cartridge. */
    public SolutionScheme(Rom solution, Function<Rom, Setup> machine, int refreshes) throws LoadException {
        this.solution = solution;
        String clock = machine.apply(solution).settings().get("cpu");
        grader = new Grader(
                solution,
                machine.andThen(setup -> setup.settings(setup.settings().with("cpu", clock))),
                refreshes);
    }

    @Override
    public boolean isAnswer(JavaSource source) {
        return source.types().stream().anyMatch(JavaSource.Declared::implementsCartridge);
    }

    @Override
    public Mark mark(Attempt attempt, Path picture) throws IOException, LoadException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Path cartridge = copy(attempt, folder);
            try {
                return grader.grade(Cartridges.load(cartridge), picture);
            } catch (LoadException e) {
                return Mark.fail(
                        e.getMessage().replace(folder.path + File.separator, "").replace(folder.path.toString(), "It"));
            }
        }
    }

    /** Gives the path to load. Source that came without assets gets the solution's. */
    private Path copy(Attempt attempt, ScratchFolder folder) throws IOException, LoadException {
        if (attempt.isRom()) {
            return folder.write(Map.of("hand-in.rom", attempt.rom())).resolve("hand-in.rom");
        }
        boolean project = attempt.isProject();
        SortedMap<String, byte[]> files = attempt.files(
                project
                        ? OF_A_PROJECT.asMatchPredicate()
                        : NO_ASSET.asMatchPredicate().negate());
        SortedMap<String, byte[]> sources = JavaSource.files(attempt.sources(Set.of(), Set.of()));
        boolean lone = !project && sources.size() == 1;
        String assets = lone ? "" : "assets/";
        SortedMap<String, byte[]> copy = new TreeMap<>();
        if (files.keySet().stream().noneMatch(name -> name.startsWith("assets/"))) {
            for (String name : solution.packedAssets()) {
                copy.put(assets + name, solution.asset(name));
            }
        }
        files.forEach((name, bytes) -> copy.put(project || name.startsWith("assets/") ? name : assets + name, bytes));
        if (copy.keySet().stream().noneMatch(name -> name.startsWith("src/"))) {
            copy.keySet().removeIf(name -> name.matches("(?i)[^/]+\\.java"));
            copy.putAll(sources);
        }
        return folder.write(copy).resolve(lone ? sources.firstKey() : "");
    }
}
