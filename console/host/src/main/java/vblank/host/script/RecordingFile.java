package vblank.host.script;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.host.files.AtomicFile;

/** A file that holds the last run. Each earlier run that had input of its own is kept beside it, as {@code run-1.txt}. */
public final class RecordingFile {
    private final Path file;
    private String last = "";

    public RecordingFile(Path file) {
        this.file = file;
    }

    public void write(String recording) throws IOException {
        // After a reload, the run goes on with the same input.
        if (Collections.indexOfSubList(events(recording), events(last)) != 0) {
            AtomicFile.write(unusedName(), last.getBytes(StandardCharsets.UTF_8));
        }
        last = recording;
        AtomicFile.write(file, recording.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> events(String recording) {
        return recording.lines().filter(line -> line.matches("[0-9].*")).toList();
    }

    private Path unusedName() {
        String name = Disk.name(file);
        String stem = Names.stem(name);
        return Stream.iterate(1, n -> n + 1)
                .map(n -> file.resolveSibling(stem + "-" + n + name.substring(stem.length())))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }
}
