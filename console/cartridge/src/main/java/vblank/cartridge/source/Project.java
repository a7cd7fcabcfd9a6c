package vblank.cartridge.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;

/**
 * The files of a project folder, found but not yet read.
 *
 * @param sources by their names from the folder, as messages show them
 * @param assets by their names from {@code assets/}
 */
record Project(
        Optional<Path> properties,
        Optional<Path> cover,
        SortedMap<String, Path> sources,
        SortedMap<String, Path> assets) {

    static Project scan(Path folder) throws LoadException {
        List<Path> children = Disk.list(folder);
        Optional<Path> assets = Disk.child(children, "assets").filter(Files::isDirectory);
        if (assets.isPresent()) {
            Disk.checkInside(assets.get(), folder);
        }
        return new Project(
                Disk.child(children, ManifestFile.NAME),
                Disk.child(children, Cover.FILE),
                sources(folder, children),
                assets.isPresent() ? Disk.tree(assets.get()) : new TreeMap<>());
    }

    /** From Maven's folder, or else the one that an IDE makes, or else the project folder itself. */
    private static SortedMap<String, Path> sources(Path folder, List<Path> children) throws LoadException {
        SortedMap<String, Path> sources = new TreeMap<>();
        Optional<String> root = List.of("src/main/java/", "src/").stream()
                .filter(name -> Files.isDirectory(folder.resolve(name)))
                .findFirst();
        if (root.isPresent()) {
            Disk.tree(folder.resolve(root.get())).forEach((name, file) -> sources.put(root.get() + name, file));
        } else {
            children.forEach(file -> sources.put(Disk.name(file), file));
        }
        sources.keySet()
                .removeIf(name -> !Names.ending(name).equals(".java")
                        || name.startsWith("src/test/")
                        || name.endsWith("-info.java"));
        return sources;
    }

    ManifestFile manifest() throws LoadException {
        return properties.isEmpty()
                ? ManifestFile.EMPTY
                : ManifestFile.parse(Disk.read(properties.get(), Limits.MAX_TEXT_BYTES), Disk.name(properties.get()));
    }

    List<Path> files() {
        List<Path> files = new ArrayList<>(sources.values());
        files.addAll(assets.values());
        properties.ifPresent(files::add);
        cover.ifPresent(files::add);
        return files;
    }
}
