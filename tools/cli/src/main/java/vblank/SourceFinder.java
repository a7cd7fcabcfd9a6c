package vblank;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the project, or the lone file, that a class was compiled from. */
final class SourceFinder {
    private static final String PROPERTIES = "cartridge.properties";
    private static final List<String> SOURCE_ROOTS = List.of("src/main/java", "src", "");
    private static final Pattern MAIN = Pattern.compile("(?im)^\\h*main\\h*[=:]\\h*(\\S+)");
    private static final Pattern IS_CARTRIDGE = Pattern.compile("\\bimplements\\b[^{]*\\bCartridge\\b");

    private SourceFinder() {}

    /** The class file comes first, because an IDE may start a program in any folder, even another game's. */
    static Path find(Class<?> type, Consumer<String> notes) throws FileNotFoundException {
        List<Path> starts = new ArrayList<>();
        location(type).ifPresent(starts::add);
        starts.add(Path.of("").toAbsolutePath());
        return find(type.getNestHost().getName(), starts, notes);
    }

    /** Looks in each start and in the folders above it. */
    static Path find(String className, List<Path> starts, Consumer<String> notes) throws FileNotFoundException {
        String name = className.replace('.', '/') + ".java";
        for (Path start : starts) {
            for (Path folder = start; folder != null; folder = folder.getParent()) {
                for (String root : SOURCE_ROOTS) {
                    Path file = folder.resolve(root).resolve(name);
                    if (Files.isRegularFile(file)) {
                        return choose(folder, root, file, className, notes);
                    }
                }
            }
            // "java Ball.java" gives the file itself as the class's location, whatever it is called.
            if (start.toString().endsWith(".java") && Files.isRegularFile(start)) {
                return start;
            }
        }
        throw new FileNotFoundException("Vblank.play cannot find " + name + " in or above "
                + String.join(" or ", starts.stream().map(Path::toString).toList())
                + ". Make the project's folder the working directory. To hand a game on, use vblank build --jar.");
    }

    private static Path choose(Path folder, String root, Path file, String className, Consumer<String> notes) {
        // The walk upwards meets src/main/java, as a folder of loose files, before it meets the project.
        for (String usual : List.of("src/main/java", "src")) {
            if (root.isEmpty() && folder.endsWith(usual)) {
                Path project = folder.resolve(usual.replaceAll("\\w+", "..")).normalize();
                return choose(project, usual, file, className, notes);
            }
        }
        if (Files.isRegularFile(folder.resolve(PROPERTIES))) {
            Matcher main = MAIN.matcher(text(folder.resolve(PROPERTIES)));
            if (main.find() && !main.group(1).contains(className.substring(className.lastIndexOf('.') + 1))) {
                notes.accept("Note: " + PROPERTIES + " has main=" + main.group(1) + ", so that plays, and not "
                        + className + ".");
            }
            return folder;
        }
        return root.isEmpty() || holdsOtherCartridges(folder.resolve(root), file) ? file : folder;
    }

    /** An IDE project of exercises holds several games of one file each. */
    private static boolean holdsOtherCartridges(Path sources, Path own) {
        try (Stream<Path> files = Files.walk(sources)) {
            return files.filter(file -> file.toString().endsWith(".java") && !file.equals(own))
                    .anyMatch(file -> IS_CARTRIDGE.matcher(text(file)).find());
        } catch (IOException | UncheckedIOException theLoaderWillSayWhy) {
            return false;
        }
    }

    private static String text(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException theLoaderWillSayWhy) {
            return "";
        }
    }

    private static Optional<Path> location(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        try {
            return source == null
                            || source.getLocation() == null
                            || !source.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI()));
        } catch (URISyntaxException | IllegalArgumentException notAPath) {
            return Optional.empty();
        }
    }
}
