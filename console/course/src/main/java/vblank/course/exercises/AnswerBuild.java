package vblank.course.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;
import vblank.course.JavaSource;
import vblank.course.ScratchFolder;
import vblank.harness.TestConsole;

/** A student's classes among the exercise's own, as a project in a scratch folder. */
final class AnswerBuild implements Closeable {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]+)\\s*;");

    final String playedClass;
    private final Exercise exercise;
    private final SortedMap<String, byte[]> sources;
    private final Set<String> ownFiles = new HashSet<>();
    private final ScratchFolder folder;
    private @Nullable Map<String, String> namesUsed;

    /** Refuses an answer that does not compile, or is no cartridge code. */
    AnswerBuild(Exercise exercise, List<JavaSource> handedIn, List<JavaSource> given)
            throws IOException, LoadException {
        this.exercise = exercise;
        playedClass = findPlayedClass(given);
        List<JavaSource> own = studentsPart(handedIn, JavaSource.typeNames(given));
        Set<String> added = JavaSource.typeNames(own);
        if (Collections.disjoint(added, exercise.studentsTypes())) {
            throw LoadException.refused("It has none of the classes of "
                    + exercise.starter().name() + ". Is it the right file, for the right exercise?");
        }
        added.removeAll(exercise.studentsTypes());
        for (String type : added) {
            // Such a class would stand in for the library's, inside the scenarios too.
            if (given.stream().anyMatch(source -> source.mentionsAny(Set.of(type)))) {
                throw LoadException.refused(
                        "The scenery uses the name " + type + " for something else. Give your class another name.");
            }
        }
        sources = JavaSource.files(Stream.concat(own.stream(), given.stream()).toList());
        sources.forEach((file, bytes) -> {
            if (own.stream().map(JavaSource::text).anyMatch(new String(bytes, UTF_8)::equals)) {
                ownFiles.add(file);
            }
        });
        try {
            ScratchFolder.load(project(playedClass), "");
        } catch (LoadException e) {
            boolean inOwn = ownFiles.stream().anyMatch(e.getMessage()::startsWith);
            throw inOwn
                    ? e
                    : LoadException.refused(
                            "Keep the starter's classes and methods, with their names and types. " + e.getMessage());
        }
        folder = new ScratchFolder();
    }

    /** Takes the scenery out, and undoes what an IDE or a student may have done to the names. */
    private List<JavaSource> studentsPart(List<JavaSource> handedIn, Set<String> given) {
        Map<String, String> changes = new LinkedHashMap<>(Map.of(PACKAGE.pattern(), ""));
        Optional<String> starter = exercise.starter()
                .publicType()
                .filter(type -> !JavaSource.typeNames(handedIn).contains(type));
        for (JavaSource source : handedIn) {
            PACKAGE.matcher(source.text())
                    .results()
                    .map(found -> Pattern.quote(found.group(1) + "."))
                    .forEach(prefix -> {
                        changes.put("(?m)^[ \\t]*import\\s+(static\\s+)?" + prefix + "[A-Z*].*;", "");
                    });
            starter.ifPresent(type -> exercise.renamedIn(source)
                    .ifPresent(renamed -> changes.put("\\b" + Pattern.quote(renamed) + "\\b", type)));
        }
        Set<String> scenery = new HashSet<>(exercise.givenTypes());
        scenery.retainAll(given);
        List<JavaSource> own = new ArrayList<>();
        for (JavaSource source : handedIn) {
            String text = source.text();
            for (Map.Entry<String, String> change : changes.entrySet()) {
                text = text.replaceAll(change.getKey(), change.getValue());
            }
            JavaSource rest = new JavaSource(source.name(), text).without(scenery);
            if (!rest.types().isEmpty() || source.types().isEmpty()) {
                own.add(rest);
            }
        }
        return own;
    }

    /** The class that the student plays: the one that the properties name, or else the first that could be. */
    private String findPlayedClass(List<JavaSource> given) throws LoadException {
        return ManifestFile.parse(exercise.text(ManifestFile.NAME).getBytes(UTF_8), ManifestFile.NAME)
                .main()
                .or(() -> Stream.concat(exercise.sources("starter/").stream(), given.stream())
                        .flatMap(source -> source.types().stream())
                        .filter(type -> type.implementsCartridge()
                                || type.superclass()
                                        .filter(exercise.givenTypes()::contains)
                                        .isPresent())
                        .filter(type -> !type.heading().contains("abstract"))
                        .map(JavaSource.Declared::name)
                        .findFirst())
                .orElse("");
    }

    SortedMap<String, byte[]> project(String main) {
        SortedMap<String, byte[]> files = exercise.settingsAndAssets();
        files.putAll(sources);
        String properties = exercise.text(ManifestFile.NAME).replaceAll("(?im)^\\s*main\\s*[=:].*", "");
        files.put(ManifestFile.NAME, (properties + "\nmain=" + main + "\n").getBytes(UTF_8));
        return files;
    }

    TestConsole load(String main) throws IOException {
        return TestConsole.load(folder.write(project(main)).toString());
    }

    /** Each package, type and member that the student's code uses, with the first place where it does. */
    Map<String, String> namesUsed() throws IOException {
        if (namesUsed == null) {
            namesUsed = NamesUsed.in(folder.write(sources), sources.keySet(), ownFiles);
        }
        return namesUsed;
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
