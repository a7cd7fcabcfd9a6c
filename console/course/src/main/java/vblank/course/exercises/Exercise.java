package vblank.course.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;
import vblank.cartridge.rom.Zip;
import vblank.course.CourseFiles;
import vblank.course.JavaSource;
import vblank.machine.model.Words;

/**
 * The files of an exercise, by their paths: {@code starter}, {@code scenery}, {@code checks}, {@code scenarios},
 * {@code solution}, {@code assets} and {@code cartridge.properties}.
 */
public final class Exercise {
    /** The built-in ones, in the order of the lessons. */
    public static final List<String> NAMES = List.of(
            "double-buffer",
            "page-flip",
            "fixed-step",
            "update-method",
            "safe-removal",
            "buffered-state",
            "ring-buffer",
            "listeners",
            "merge-sounds",
            "page-manager");

    /** The ending of the file that tells which exercise a student's folder is. A teacher's own is zipped into it. */
    public static final String MARKER = ".exercise";

    /** All that students get. Any other file of a teacher's might hold the answer. */
    private static final Pattern HANDED_OUT =
            Pattern.compile("(starter|scenery|checks|scenarios)/[^/]+\\.java|assets/.+|cartridge\\.properties");

    private static final byte[] BUILT_IN =
            "This folder is for the Vblank exercise that this file is named after.\n".getBytes(UTF_8);

    private final String name;
    private final SortedMap<String, byte[]> files;
    private final boolean builtIn;
    private final Map<String, List<JavaSource>> sources = new ConcurrentHashMap<>();

    private Exercise(String name, SortedMap<String, byte[]> files, boolean builtIn) {
        this.name = name;
        this.files = files;
        this.builtIn = builtIn;
    }

    /** A built-in exercise, with the shared files that it mentions. */
    public static Exercise builtIn(String name) {
        Exercise exercise = new Exercise(name, CourseFiles.under("exercises/" + name + "/"), true);
        for (String folder : List.of("checks/", "scenarios/", "scenery/")) {
            List<JavaSource> own = exercise.sources(folder);
            CourseFiles.under(folder).forEach((file, bytes) -> {
                if (own.stream().anyMatch(source -> source.mentionsAny(Set.of(Names.stem(file))))) {
                    exercise.files.put(folder + file, bytes);
                }
            });
        }
        exercise.sources.clear();
        return exercise;
    }

    /** What {@code vblank exercise new} starts from. */
    public static Exercise example() {
        return builtIn("new");
    }

    /** A teacher's folder, a built-in exercise, or the exercise that a student's folder is for. */
    public static Exercise find(String nameOrFolder) throws LoadException {
        String name = Words.clean(nameOrFolder).replaceAll("[ _]", "-");
        File folder = new File(nameOrFolder);
        if (new File(folder, "checks").isDirectory()) {
            return read(folder.toPath());
        } else if (NAMES.contains(name)) {
            return builtIn(name);
        } else if (folder.isDirectory()) {
            return ofWork(folder.toPath())
                    .orElseThrow(
                            () -> LoadException.unreadable(
                                    folder
                                            + " is not an exercise: it has no folder called checks. Make one with 'vblank exercise new'."));
        }
        throw LoadException.unreadable("There is no exercise " + Words.quote(nameOrFolder) + "."
                + Names.didYouMean(nameOrFolder, NAMES) + " The exercises are " + String.join(", ", NAMES) + ".");
    }

    /** The exercise that a student's folder is for. */
    public static Optional<Exercise> ofWork(Path folder) throws LoadException {
        for (Path file : Disk.list(folder)) {
            if (Disk.name(file).endsWith(MARKER)) {
                String name = Names.stem(Disk.name(file));
                boolean zipped = Disk.read(file, Limits.MAX_ROM_BYTES).length > 2 * BUILT_IN.length;
                return Optional.of(
                        zipped || !NAMES.contains(name) ? teachers(name, Zip.read(file), file) : builtIn(name));
            }
        }
        return Optional.empty();
    }

    private static Exercise read(Path folder) throws LoadException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, Path> file : Disk.tree(folder).entrySet()) {
            if (HANDED_OUT.matcher(file.getKey()).matches() || file.getKey().startsWith("solution/")) {
                files.put(file.getKey(), Disk.read(file.getValue(), Limits.MAX_BYTES));
            }
        }
        return teachers(Disk.name(folder.toAbsolutePath().normalize()), files, folder);
    }

    private static Exercise teachers(String name, SortedMap<String, byte[]> files, Path from) throws LoadException {
        Exercise exercise = new Exercise(name, files, false);
        if (exercise.sources("starter/").isEmpty()) {
            throw LoadException.unreadable(from + " has no Java file in its folder starter.");
        }
        return exercise;
    }

    public String name() {
        return name;
    }

    public boolean isBuiltIn() {
        return builtIn;
    }

    public String title() {
        Matcher title = Pattern.compile("(?im)^\\s*title\\s*[=:](.+)").matcher(text(ManifestFile.NAME));
        return title.find() ? title.group(1).strip() : name;
    }

    /** The first comment of the starter, whose file {@link #starter} gives. */
    public String task() {
        return starter().firstComment();
    }

    /** The file in which the student starts. */
    public JavaSource starter() {
        List<JavaSource> all = sources("starter/");
        return all.stream()
                .filter(source -> !source.firstComment().isEmpty())
                .findFirst()
                .orElse(all.get(0));
    }

    /** The files for a student's folder. */
    public SortedMap<String, byte[]> handOut(boolean solved) throws LoadException {
        if (solved && sources("solution/").isEmpty()) {
            throw LoadException.unreadable("This copy of " + name + " has no solution.");
        }
        SortedMap<String, byte[]> work = settingsAndAssets();
        for (String folder : List.of("scenery/", "starter/", solved ? "solution/" : "starter/")) {
            sources(folder)
                    .forEach(source -> work.put(source.name(), source.text().getBytes(UTF_8)));
        }
        work.put(name + MARKER, builtIn ? BUILT_IN : Zip.write(matching(HANDED_OUT)));
        return work;
    }

    /** The files for a teacher to change. */
    public SortedMap<String, byte[]> copy() {
        return matching(Pattern.compile("solution/.+|" + HANDED_OUT));
    }

    /** Whether a file has the student's part, perhaps under another name. */
    public boolean isAnsweredIn(JavaSource source) {
        return source.declaresAny(starter().typeNames()) || renamedIn(source).isPresent();
    }

    /** The student's own name for the starter's class, known by the scenery that it extends. */
    Optional<String> renamedIn(JavaSource source) {
        Set<String> given = givenTypes();
        boolean extendsScenery = starter().types().stream()
                .anyMatch(type -> type.superclass().filter(given::contains).isPresent());
        return source.types().stream()
                .filter(type -> extendsScenery
                        && !given.contains(type.name())
                        && !type.heading().contains("abstract"))
                .filter(type -> type.superclass().filter(given::contains).isPresent())
                .map(JavaSource.Declared::name)
                .findFirst();
    }

    /** The types of which the exercise's own copy is used, whatever was handed in. */
    public Set<String> givenTypes() {
        return JavaSource.typeNames(Stream.concat(sources("scenery/").stream(), sources("1.1/").stream())
                .toList());
    }

    /** Some tasks have grown since Vblank 1.1. Its starters are known by their scenery, and keep their own task. */
    boolean isOldStarter(List<JavaSource> handedIn) {
        Set<String> old = JavaSource.typeNames(sources("1.1/"));
        Set<String> present = sources("scenery/").stream()
                .flatMap(source -> source.types().stream())
                .filter(type -> type.implementsCartridge() || type.superclass().isPresent())
                .map(JavaSource.Declared::name)
                .collect(Collectors.toSet());
        return handedIn.stream().anyMatch(source -> source.mentionsAny(old))
                && handedIn.stream().noneMatch(source -> source.mentionsAny(present));
    }

    /** The types that the starter declares. */
    public Set<String> studentsTypes() {
        return JavaSource.typeNames(sources("starter/"));
    }

    SortedMap<String, byte[]> settingsAndAssets() {
        return matching(Pattern.compile("assets/.+|cartridge\\.properties"));
    }

    List<JavaSource> sources(String folder) {
        return sources.computeIfAbsent(
                folder,
                unread -> matching(Pattern.compile(Pattern.quote(folder) + "[^/]+\\.java")).keySet().stream()
                        .map(file -> new JavaSource(file.substring(folder.length()), text(file)))
                        .toList());
    }

    /** Empty if there is no such file. */
    String text(String file) {
        return TypedText.decode(files.getOrDefault(file, new byte[0]));
    }

    private SortedMap<String, byte[]> matching(Pattern names) {
        SortedMap<String, byte[]> some = new TreeMap<>(files);
        some.keySet().removeIf(names.asMatchPredicate().negate());
        return some;
    }
}
