package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import vblank.host.capture.Png;
import vblank.host.files.AtomicFile;
import vblank.host.files.Targets;

/** The folder of {@code --frames}, which gets a numbered PNG for each refresh. */
final class FrameFolder {
    private final Path folder;
    private final int scale;
    private long written;

    FrameFolder(Path folder, int scale) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException("--frames " + folder + " is a file; give a folder.");
        }
        this.folder = folder;
        this.scale = scale;
    }

    private Path file(long refresh) {
        return folder.resolve(String.format(Locale.ROOT, "%06d.png", refresh));
    }

    void write(long refresh, int[] colours) throws IOException {
        Png.write(file(refresh), colours, scale);
        written = refresh + 1;
    }

    /** Makes sure that frames can be written, and that none takes the place of an input. */
    void check(Targets targets) throws IOException {
        AtomicFile.open(file(0)).close();
        for (Path frame : existing(0)) {
            targets.refuseInput("--frames", frame);
        }
    }

    /** Names the frames of an earlier, longer run, which a video encoder would take for this run's. */
    Optional<String> leftovers() throws IOException {
        List<Path> old = existing(written).stream().map(Path::getFileName).toList();
        if (old.isEmpty()) {
            return Optional.empty();
        }
        String which = old.size() == 1
                ? "1 frame of an earlier run, " + old.get(0) + ". Delete it"
                : old.size() + " frames of an earlier run, " + old.get(0) + " to " + old.get(old.size() - 1)
                        + ". Delete them";
        return Optional.of("Note: " + folder + " still holds " + which + ", or give an empty folder.");
    }

    private List<Path> existing(long from) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\d{6,13}\\.png"))
                    .map(name -> Long.parseLong(name.replace(".png", "")))
                    .filter(refresh -> refresh >= from)
                    .sorted()
                    .map(this::file)
                    .toList();
        }
    }
}
