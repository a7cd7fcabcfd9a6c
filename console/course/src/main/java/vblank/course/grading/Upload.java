package vblank.course.grading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Limits;
import vblank.course.JavaSource;

/** A file or a folder that somebody handed in, on disk or inside a zip. Nothing is read until it is asked for. */
sealed interface Upload {
    /** What systems and tools leave in a folder, and no student meant to hand in. */
    Pattern LITTER = Pattern.compile(
            "(?is)\\._.*|__MACOSX|\\.DS_Store|Thumbs\\.db|desktop\\.ini|\\.(git|github|gitignore|gitkeep|idea|vscode|history)");

    String name();

    boolean isFolder();

    /** In order of name. A file has none. */
    List<Upload> children() throws IOException;

    InputStream open() throws IOException;

    default boolean is(String lowerCaseName) {
        return name().equalsIgnoreCase(lowerCaseName);
    }

    default boolean endsWith(String ending) {
        return !isFolder() && name().strip().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** In milliseconds. */
    long modified();

    default boolean isSource() {
        return endsWith(".java") || endsWith(".java.txt");
    }

    default boolean mayBeCode() {
        return isSource() || endsWith(".zip") || endsWith(".rom");
    }

    /** Whether it is a folder that a build tool fills. */
    default boolean isBuilt() {
        return isFolder() && name().matches("target|out|bin|build");
    }

    default byte[] bytes(int most) throws IOException {
        try (InputStream in = open()) {
            byte[] bytes = in.readNBytes(most + 1);
            if (bytes.length > most) {
                throw new IOException("it is larger than " + (most >> 20) + " MB");
            }
            return bytes;
        }
    }

    default JavaSource source(String name) throws IOException {
        return new JavaSource(name, TypedText.decode(bytes(Limits.MAX_TEXT_BYTES)));
    }

    /** A link is not followed, since it could lead to the solution or to another student's work. */
    record OnDisk(String name, Path path) implements Upload {
        @Override
        public boolean isFolder() {
            return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        }

        @Override
        public List<Upload> children() throws IOException {
            try (Stream<Path> files = isFolder() ? Files.list(path) : Stream.empty()) {
                return files.sorted()
                        .<Upload>map(file -> new OnDisk(String.valueOf(file.getFileName()), file))
                        .filter(child -> !LITTER.matcher(child.name()).matches())
                        .toList();
            }
        }

        @Override
        public InputStream open() throws IOException {
            if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                throw new IOException("it is a link, or no ordinary file");
            }
            return Files.newInputStream(path);
        }

        @Override
        public long modified() {
            return path.toFile().lastModified();
        }
    }

    /** The entries of a zip that lie under one name, by their paths from there. A file is the one empty path. */
    record Zipped(String name, ZipFile zip, SortedMap<String, ZipEntry> entries) implements Upload {
        static Zipped root(String name, ZipFile zip) {
            SortedMap<String, ZipEntry> entries = new TreeMap<>();
            Collections.list(zip.entries())
                    .forEach(entry -> entries.put("/" + entry.getName().replace('\\', '/'), entry));
            return new Zipped(name, zip, entries);
        }

        @Override
        public boolean isFolder() {
            return !entries.containsKey("");
        }

        @Override
        public List<Upload> children() {
            SortedMap<String, Zipped> children = new TreeMap<>();
            entries.forEach((path, entry) -> {
                String rest = path.replaceFirst("^(/\\.{0,2})*/", "");
                String child = rest.split("/", 2)[0];
                if (!child.isEmpty() && !LITTER.matcher(child).matches()) {
                    children.computeIfAbsent(child, absent -> new Zipped(child, zip, new TreeMap<>()))
                            .entries
                            .put(rest.substring(child.length()), entry);
                }
            });
            return List.copyOf(children.values());
        }

        @Override
        public InputStream open() throws IOException {
            return zip.getInputStream(entries.get(""));
        }

        @Override
        public long modified() {
            return entries.values().stream().mapToLong(ZipEntry::getTime).max().orElse(0);
        }
    }
}
