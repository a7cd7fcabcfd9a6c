package vblank.project.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.Version;
import vblank.host.driving.Options;
import vblank.host.files.AtomicFile;
import vblank.host.files.DataFolder;
import vblank.host.files.Digest;

/** The page that a host serves to browsers. One takes long to make, so the last few are kept in the data folder. */
public final class GuestPage {
    private static final int KEPT = 8;

    private GuestPage() {}

    public static boolean canBeMade() {
        try {
            WebToolchain.locate();
            return true;
        } catch (IOException missing) {
            return false;
        }
    }

    public static byte[] of(Rom rom) throws IOException, LoadException {
        long toolchain = Path.of(WebToolchain.locate()).toFile().lastModified();
        Path folder = DataFolder.locate().resolve("pages");
        Path file = folder.resolve(Digest.of(rom.toBytes()) + "-" + Version.current() + "-" + toolchain + ".html");
        if (Files.isRegularFile(file)) {
            return Files.readAllBytes(file);
        }
        byte[] page;
        try {
            page = WebToolchain.page(rom, false, Options.NONE, progress -> {});
        } catch (LoadException refused) {
            throw LoadException.refused("'vblank build --web' says why.");
        }
        try {
            AtomicFile.write(file, page);
            try (Stream<Path> pages = Files.list(folder)) {
                pages.map(Path::toFile)
                        .sorted(Comparator.comparingLong(File::lastModified).reversed())
                        .skip(KEPT)
                        .forEach(File::delete);
            }
        } catch (IOException notKept) {
            // It will be made again next time.
        }
        return page;
    }
}
