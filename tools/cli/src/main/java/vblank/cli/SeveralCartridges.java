package vblank.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;

/** Recognises a folder of unrelated cartridges, such as a class's work, which does not load as one project. */
final class SeveralCartridges {
    private static final Pattern IMPLEMENTS = Pattern.compile("\\bimplements\\b[^{]*\\b(Cartridge|OwnLoop)\\b");

    private SeveralCartridges() {}

    static boolean areIn(Path folder) {
        return !Files.exists(folder.resolve(ManifestFile.NAME)) && count(folder, true) > 1;
    }

    /** How many of a folder's files, and perhaps of the folders in it, are cartridges. */
    private static int count(Path folder, boolean folders) {
        int count = 0;
        try {
            for (Path child : Disk.list(folder)) {
                boolean cartridge = Files.isDirectory(child)
                        ? folders && (Files.exists(child.resolve(ManifestFile.NAME)) || count(child, false) > 0)
                        : isCartridge(child);
                count += cartridge ? 1 : 0;
            }
        } catch (LoadException unreadable) {
            // This only decides on a hint, and the loader has already said what is wrong.
        }
        return count;
    }

    private static boolean isCartridge(Path file) throws LoadException {
        String name = Disk.name(file).toLowerCase(Locale.ROOT);
        return name.endsWith(".rom")
                || (name.endsWith(".java")
                        && IMPLEMENTS
                                .matcher(TypedText.decode(Disk.read(file, Limits.MAX_TEXT_BYTES)))
                                .find());
    }
}
