package vblank.course.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;
import vblank.course.JavaSource;
import vblank.course.grading.HandIn.Part;

/** A student's latest attempt: the newest file that has an answer, and the files that go with it. */
public final class Attempt {
    private static final int DEEPEST = 16;
    private static final int MOST_FILES = 5000;
    private static final Pattern NUMBER = Pattern.compile("[\\s_(-]*v?(\\d{1,18})\\)?");

    private final Zips zips;
    private final List<Part> files = new ArrayList<>();
    private final IdentityHashMap<Part, JavaSource> sources = new IdentityHashMap<>();
    private final List<Part> roms = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Part main;
    private int entriesSeen;
    private long textRead;

    /** Refuses a hand-in that has no code. */
    Attempt(List<Part> parts, Zips zips, Scheme scheme) throws LoadException {
        this.zips = zips;
        for (Part part : parts) {
            collect(part, 0);
        }
        List<Part> code = files.stream().filter(sources::containsKey).toList();
        List<Part> answers =
                code.stream().filter(file -> scheme.isAnswer(source(file))).toList();
        main = Stream.of(answers, roms, code)
                .flatMap(candidates -> candidates.stream().reduce(Attempt::later).stream())
                .findFirst()
                .orElseThrow(this::noCode);
        if (answers.size() > 1 && !isProject()) {
            notes.add("Marked " + main.path() + ", the latest of " + answers.size() + ".");
        }
    }

    private LoadException noCode() {
        String names = files.stream().limit(5).map(file -> file.file().name()).collect(Collectors.joining(", "));
        return LoadException.refused(
                !notes.isEmpty()
                        ? note()
                        : files.isEmpty()
                                ? "It is empty."
                                : "It holds no Java source, only " + names
                                        + ". Hand in .java files, or a zip of them.");
    }

    private void collect(Part part, int depth) throws LoadException {
        if (depth > DEEPEST || ++entriesSeen > MOST_FILES || textRead > Limits.MAX_BYTES) {
            throw LoadException.refused(
                    "It has too many files, or they lie too deep. Hand in only the source and its assets.");
        }
        Upload file = part.file();
        try {
            List<Upload> children = zips.unzip(file).children();
            boolean renamedRom = file.endsWith(".zip")
                    && children.stream().anyMatch(child -> child.is(ManifestFile.NAME))
                    && children.stream().noneMatch(child -> child.isSource() || child.is("src"));
            if (renamedRom || file.endsWith(".rom")) {
                roms.add(part);
            } else if (file.isFolder() || file.endsWith(".zip")) {
                for (Upload child : children) {
                    if (!child.isBuilt() && !(file.is("src") && child.is("test"))) {
                        collect(
                                new Part(
                                        (part.path().isEmpty() ? "" : part.path() + "/") + child.name(),
                                        child,
                                        part.order()),
                                depth + 1);
                    }
                }
            } else {
                if (file.isSource()) {
                    sources.put(
                            part, file.source(part.path().substring(folder(part).length())));
                    textRead += source(part).text().length();
                }
                files.add(part);
            }
        } catch (IOException e) {
            notes.add(file.name() + " cannot be read: " + FileTrouble.reason(e) + ".");
        }
    }

    /** By the platform's word; then by numbers in names that are otherwise the same, since copying loses the time. */
    private static Part later(Part one, Part other) {
        int order = Long.compare(one.order(), other.order());
        if (order == 0 && unnumbered(one).equalsIgnoreCase(unnumbered(other))) {
            order = Arrays.compare(numbers(one), numbers(other));
        }
        if (order == 0) {
            order = Long.compare(one.file().modified(), other.file().modified());
        }
        return order > 0 ? one : other;
    }

    private static String unnumbered(Part file) {
        return NUMBER.matcher(file.path()).replaceAll("");
    }

    private static long[] numbers(Part file) {
        return NUMBER.matcher(file.path())
                .results()
                .mapToLong(number -> Long.parseLong(number.group(1)))
                .toArray();
    }

    private static String folder(Part file) {
        return file.path().substring(0, file.path().lastIndexOf('/') + 1);
    }

    private JavaSource source(Part file) {
        return Objects.requireNonNull(sources.get(file));
    }

    /** What else a teacher should know of the hand-in. */
    String note() {
        return String.join(" ", notes);
    }

    boolean isRom() {
        return !sources.containsKey(main);
    }

    byte[] rom() throws IOException {
        return main.file().bytes(Limits.MAX_ROM_BYTES);
    }

    /** The folder that holds {@code src}, or else the main file. */
    private String root() {
        return folder(main).replaceFirst("(^|/)src/.*", "$1");
    }

    boolean isProject() {
        return !root().equals(folder(main))
                || files.stream().anyMatch(file -> file.path().equalsIgnoreCase(root() + ManifestFile.NAME));
    }

    /**
     * The main file, and those that it needs. Of two that declare one type, the nearer counts, and then the later.
     *
     * @param wanted types to look for although no file mentions them
     * @param scenery types that any number of files may declare, and that are taken from the main file's folder only
     */
    List<JavaSource> sources(Set<String> wanted, Set<String> scenery) {
        List<JavaSource> kept = new ArrayList<>(List.of(source(main)));
        List<Part> rest =
                new ArrayList<>(files.stream().filter(sources::containsKey).toList());
        for (Optional<Part> next = Optional.of(main); next.isPresent(); ) {
            rest.remove(next.get());
            Set<String> declared = JavaSource.typeNames(kept);
            Set<String> own =
                    declared.stream().filter(type -> !scenery.contains(type)).collect(Collectors.toSet());
            next = rest.stream()
                    .filter(file -> !source(file).declaresAny(own)
                            && !declared.containsAll(source(file).typeNames()))
                    .filter(file -> source(file).declaresAny(scenery)
                            ? nearness(file) >= root().length()
                                    && scenery.containsAll(source(file).typeNames())
                            : source(file).declaresAny(wanted) || goesWith(source(file), kept, own))
                    .reduce((one, other) -> nearness(one) == nearness(other)
                            ? later(one, other)
                            : nearness(one) > nearness(other) ? one : other);
            next.map(this::source).ifPresent(kept::add);
        }
        return kept;
    }

    private static boolean goesWith(JavaSource source, List<JavaSource> kept, Set<String> declared) {
        return kept.stream().anyMatch(user -> user.mentionsAny(source.typeNames()))
                || source.types().stream()
                        .anyMatch(type ->
                                type.superclass().filter(declared::contains).isPresent());
    }

    /** The length of the folder that holds both a file and the main file. */
    private int nearness(Part file) {
        String shared = folder(main);
        while (!file.path().startsWith(shared)) {
            shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
        }
        return shared.length();
    }

    /** The files under the attempt's folder whose paths from there pass a test. */
    SortedMap<String, byte[]> files(Predicate<String> wanted) throws IOException, LoadException {
        SortedMap<String, byte[]> found = new TreeMap<>();
        long size = 0;
        for (Part file :
                files.stream().sorted(Comparator.comparingLong(Part::order)).toList()) {
            String path = file.path().startsWith(root()) ? file.path().substring(root().length()) : "";
            if (!path.isEmpty() && wanted.test(path)) {
                byte[] bytes = file.file().bytes(Limits.MAX_BYTES);
                found.put(path, bytes);
                size += bytes.length;
                Limits.check("It", found.size(), size);
            }
        }
        return found;
    }
}
