package vblank.course.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.ManifestFile;
import vblank.course.JavaSource;
import vblank.course.exercises.Exercise;

/** Finds the students in a folder or a zip: by the names that Moodle, Canvas or Blackboard gave, or one for each entry. */
public final class HandIns implements Closeable {
    private static final List<Pattern> PLATFORMS = Stream.of(
                    "(?<name>.+)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<order>)(?<file>.*)",
                    "(?<name>[^_]+)_(?i:late_)?(?<id>\\d{3,})_(?:(?<order>\\d{3,18})_|(?=text\\.html|link\\.html))(?<file>.+)",
                    ".+_(?<name>[^_]+)_attempt_(?<id>)(?<order>\\d{4}(?:-\\d\\d){5})_?(?<file>.*)")
            .map(Pattern::compile)
            .toList();

    private final Zips zips = new Zips();
    private final Map<String, HandIn> students = new LinkedHashMap<>();

    /** The loose files that hold no code, and are nobody's. */
    final List<String> strays = new ArrayList<>();

    /** The hand-ins can be read until this is closed. Files and folders that pass the test are left out. */
    public HandIns(Path place, Predicate<Path> isOutput) throws IOException {
        try {
            Path real = place.toRealPath();
            Upload upload = new Upload.OnDisk(Disk.name(real), real);
            Upload top = zips.unzip(upload);
            List<Upload> children = top.children().stream()
                    .filter(child -> !(child instanceof Upload.OnDisk onDisk && isOutput.test(onDisk.path())))
                    .toList();
            while (top instanceof Upload.Zipped
                    && children.size() == 1
                    && children.get(0).isFolder()
                    && !isFromPlatform(children)
                    && !isOneWork(children)) {
                children = children.get(0).children();
            }
            if (!top.isFolder() || isOneWork(children)) {
                for (Upload part : top.isFolder() ? children : List.of(top)) {
                    if (!part.isBuilt()) {
                        add(upload.name(), "", new HandIn.Part(part.name(), part, 0));
                    }
                }
            } else {
                children.forEach(this::add);
            }
        } catch (IOException e) {
            close();
            throw new IOException("Cannot read " + place + ": " + FileTrouble.reason(e) + ".", e);
        }
    }

    public List<HandIn> all() {
        return List.copyOf(students.values());
    }

    private void add(Upload entry) {
        Optional<Matcher> named = platformName(entry);
        if (named.isPresent()) {
            Matcher parts = named.get();
            String order = Objects.requireNonNullElse(parts.group("order"), "").replace("-", "");
            String path = entry.isFolder() || !parts.group("file").isEmpty() ? parts.group("file") : entry.name();
            add(parts.group("name"), parts.group("id"), new HandIn.Part(path, entry, Long.parseLong("0" + order)));
        } else if (isFromPlatform(inside(entry))) {
            inside(entry).forEach(this::add);
        } else if (entry.isFolder()
                || entry.mayBeCode()
                || entry.name().matches("(?i).*\\.(rar|7z|tar|t?gz|jar|class)")) {
            add(entry.name(), "", new HandIn.Part(entry.isFolder() ? "" : entry.name(), entry, 0));
        } else {
            strays.add(entry.name());
        }
    }

    private void add(String name, String id, HandIn.Part part) {
        HandIn fresh = new HandIn(name, id, new ArrayList<>());
        students.computeIfAbsent(fresh.key(), key -> fresh).parts().add(part);
    }

    /** What cannot be opened is reported when it is marked. */
    private List<Upload> inside(Upload entry) {
        try {
            return zips.unzip(entry).children();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static Optional<Matcher> platformName(Upload entry) {
        return PLATFORMS.stream()
                .map(names -> names.matcher(entry.name()))
                .filter(Matcher::matches)
                .findFirst();
    }

    private static boolean isFromPlatform(List<Upload> entries) {
        return 2
                        * entries.stream()
                                .filter(entry -> platformName(entry).isPresent())
                                .count()
                > entries.size();
    }

    /** Whether these are the files of one project. One student's stray file must not turn a class into that. */
    private boolean isOneWork(List<Upload> entries) {
        List<Upload> sources = entries.stream().filter(Upload::isSource).toList();
        boolean others = entries.stream()
                .filter(entry -> !entry.isSource() && !entry.name().matches("(?i)src|lib|assets") && !entry.isBuilt())
                .anyMatch(entry -> entry.isFolder()
                        && inside(entry).stream().anyMatch(inner -> inner.isFolder() || inner.mayBeCode()));
        if (others || isFromPlatform(entries)) {
            return false;
        }
        boolean zipped = entries.stream()
                        .filter(entry -> entry.mayBeCode() && !entry.isSource())
                        .count()
                > 1;
        if (entries.stream().anyMatch(entry -> entry.is("src"))) {
            return !zipped && sources.isEmpty();
        }
        boolean marked = entries.stream().anyMatch(entry -> entry.endsWith(Exercise.MARKER));
        boolean configured = entries.stream().anyMatch(entry -> entry.is(ManifestFile.NAME));
        return marked ? !sources.isEmpty() : !zipped && sources.size() >= (configured ? 1 : 2) && isOneProgram(sources);
    }

    private static boolean isOneProgram(List<Upload> files) {
        Set<String> declared = new HashSet<>();
        int cartridges = 0;
        for (Upload file : files) {
            try {
                JavaSource source = file.source(file.name());
                for (JavaSource.Declared type : source.types()) {
                    cartridges += type.implementsCartridge() && !type.heading().contains("abstract") ? 1 : 0;
                    if (!declared.add(type.name())) {
                        return false;
                    }
                }
                if (!source.declaresAny(Set.of(file.name().replaceFirst("\\..*", "")))) {
                    return false;
                }
            } catch (IOException e) {
                return false;
            }
        }
        return cartridges <= 1;
    }

    @Override
    public void close() throws IOException {
        zips.close();
    }
}
