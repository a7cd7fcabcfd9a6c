package vblank.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.Names;
import vblank.cartridge.source.Cartridges;

/**
 * The one check on what a command writes, made before it does any work. An output may not replace an input, and a file
 * that is not just as Vblank wrote it is first kept as a copy.
 *
 * <pre>{@code
 * try (Targets targets = new Targets(err::println)) {
 *     targets.cartridge(path).reading("the input script", script).writing("--report", report);
 *     AtomicFile.write(report, bytes);
 * }
 * }</pre>
 */
public final class Targets implements AutoCloseable {
    /** The endings of files that people make and no command does, whether or not this command reads them. */
    private static final Set<String> SOURCES = Set.of(
            ".java .properties .xml .sav .tmx .tmj .tsx .tsj .ldtk .ase .aseprite .fnt .ogg .sfx .tune".split(" ", -1));

    private final Consumer<String> notice;
    private final WrittenFiles written = new WrittenFiles(DataFolder.locate());
    private final Map<Path, String> taken = new LinkedHashMap<>();

    /** Each output, with the copy of what was there, if that needed one. */
    private final Map<Path, Optional<Path>> outputs = new LinkedHashMap<>();

    /** @param notice is told of each copy that is kept */
    public Targets(Consumer<String> notice) {
        this.notice = notice;
    }

    /** Notes a file that the command reads, or a folder of which it may read any file. */
    public Targets reading(String what, Optional<Path> file) {
        file.ifPresent(path -> taken.put(path, what));
        return this;
    }

    /** Notes all that a cartridge is made of: source, assets, libraries, properties and cover. */
    public Targets cartridge(Optional<Path> cartridge) {
        cartridge.map(Cartridges::files).orElse(Set.of()).forEach(file -> taken.put(file, "a file of the cartridge"));
        return this;
    }

    /** Makes sure that an option's file, if it was given, can be written and that nothing will be lost by it. */
    public Targets writing(String option, @Nullable Path file) throws IOException {
        if (file == null || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))) {
            return this;
        }
        refuseInput(option, file);
        AtomicFile.open(file).close();
        taken.put(file, "the file of " + option);
        if (!AtomicFile.isOpenStream(file)) {
            outputs.put(file, written.keepIfEdited(file));
        }
        return this;
    }

    /** The first half of {@link #writing}, for files that come by the thousand. */
    public void refuseInput(String option, Path file) throws IOException {
        if (file.toString().equals("-")) {
            throw new IOException(option + " takes the name of a file, not a dash. Choose a name.");
        }
        for (Map.Entry<Path, String> other : taken.entrySet()) {
            if (covers(other.getKey(), file)) {
                throw new IOException(
                        option + " " + file + " would overwrite " + other.getValue() + ". Choose another name.");
            }
        }
        if (Files.exists(file) && SOURCES.contains(Names.ending(file.toString()))) {
            throw new IOException(option + " " + file + " would overwrite source or an asset. Choose another name.");
        }
    }

    /** Notes what has been written, and drops each copy whose original turned out not to change. */
    @Override
    public void close() throws IOException {
        for (Map.Entry<Path, Optional<Path>> output : outputs.entrySet()) {
            Path file = output.getKey();
            Optional<Path> copy = output.getValue();
            if (copy.isPresent() && Files.exists(file) && Files.mismatch(file, copy.get()) < 0) {
                Files.delete(copy.get());
            } else {
                written.note(file);
                copy.ifPresent(kept -> notice.accept(
                        file + " was not as Vblank had written it, so the old one is kept as " + kept + "."));
            }
        }
    }

    private static boolean covers(Path input, Path file) throws IOException {
        if (!Files.exists(input) || !Files.exists(file)) {
            return input.toAbsolutePath()
                    .normalize()
                    .equals(file.toAbsolutePath().normalize());
        }
        return Files.isSameFile(input, file) || file.toRealPath().startsWith(input.toRealPath());
    }
}
