package vblank.cartridge.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;

/** Takes stock of the files that make up a cartridge, and of no others, cheaply enough to do it all the time. */
final class FileStamps {
    /** Beside a lone file, one survey in this many lists the folder even though it seems unchanged. */
    private static final int RELIST_EVERY = 100;

    /** The identity tells two files apart when one is moved over the other with the same size and time. */
    record Stamp(long size, FileTime modified, @Nullable Object identity) {}

    private final Path cartridge;
    private List<Path> neighbours = List.of();
    private List<Path> landmarks;
    private Map<Path, Optional<Stamp>> listedAt = Map.of();
    private int surveys;

    FileStamps(Path cartridge) {
        this.cartridge = cartridge;
        landmarks = List.of(cartridge);
    }

    /** Equal to the last survey if nothing has changed. A file that is missing has no stamp. */
    Map<Path, Optional<Stamp>> take() {
        try {
            return stamps(
                    switch (Loader.Form.of(cartridge)) {
                        case ROM -> List.of(cartridge);
                        case PROJECT -> Project.scan(cartridge).files();
                        case LONE_FILE -> loneFile();
                    });
        } catch (LoadException e) {
            // A load will fail in the same way, and say why.
            return Map.of();
        }
    }

    /** The folder may be huge, so it is listed again only when it or one of the files has changed. */
    private List<Path> loneFile() throws LoadException {
        Map<Path, Optional<Stamp>> now = stamps(landmarks);
        if (!now.equals(listedAt) || surveys++ % RELIST_EVERY == 0) {
            var assets = new LooseAssets(cartridge, Loader.text(cartridge));
            neighbours =
                    new ArrayList<>(assets.wanted().stream().map(assets::path).toList());
            neighbours.add(cartridge);
            landmarks = new ArrayList<>(assets.folders());
            landmarks.addAll(neighbours); // A map that is saved may refer to other files.
            listedAt = now;
        }
        return neighbours;
    }

    private static Map<Path, Optional<Stamp>> stamps(List<Path> files) {
        Map<Path, Optional<Stamp>> stamps = new HashMap<>();
        for (Path file : files) {
            try {
                var seen = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.put(file, Optional.of(new Stamp(seen.size(), seen.lastModifiedTime(), seen.fileKey())));
            } catch (IOException gone) {
                stamps.put(file, Optional.empty());
            }
        }
        return stamps;
    }
}
