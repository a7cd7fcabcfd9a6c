package vblank.cartridge.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;

/**
 * The files of a project folder, found but not yet read.
 *
 * @param sources by their names from the folder, as messages show them, with those in {@code lib/}
 * @param jars those in {@code lib/}, named likewise
 * @param assets by their names from {@code assets/}
 */
public record Project(
        Optional<Path> properties,
        Optional<Path> cover,
        SortedMap<String, Path> sources,
        SortedMap<String, Path> jars,
        SortedMap<String, Path> assets) {

    /** The copy of Vblank that a project keeps for its IDE. */
    private static final Pattern CONSOLE_JAR = Pattern.compile("(?i)vblank[-_ (\\d.)]*\\.jar");

    public static Project scan(Path folder) throws LoadException {
        List<Path> children = Disk.list(folder);
        Optional<Path> assets = Disk.child(children, "assets").filter(Files::isDirectory);
        if (assets.isPresent()) {
            Disk.checkInside(assets.get(), folder);
        }
        SortedMap<String, Path> sources = new TreeMap<>();
        SortedMap<String, Path> jars = new TreeMap<>();
        for (var file : code(folder, children).entrySet()) {
            String name = file.getKey();
            if (Names.ending(name).equals(".java") && !name.endsWith("-info.java")) {
                sources.put(name, file.getValue());
            } else if (name.matches("(?i)lib/[^/]+\\.jar")
                    && !CONSOLE_JAR.matcher(Disk.name(file.getValue())).matches()) {
                jars.put(name, file.getValue());
            }
        }
        SortedMap<String, Path> assetFiles = new TreeMap<>(assets.isPresent() ? Disk.tree(assets.get()) : Map.of());
        // A Tiled project holds the defaults of its maps' properties, and is often saved beside assets/.
        for (Path child : children) {
            if (Disk.name(child).matches("(?i).+\\.tiled-project|objecttypes\\.xml") && Files.isRegularFile(child)) {
                Disk.checkInside(child, folder);
                assetFiles.putIfAbsent(Disk.name(child), child);
            }
        }
        return new Project(
                Disk.child(children, ManifestFile.NAME), Disk.child(children, Cover.FILE), sources, jars, assetFiles);
    }

    /** The files in lib and in Maven's folder, or else the one that an IDE makes, or else the project folder itself. */
    private static SortedMap<String, Path> code(Path folder, List<Path> children) throws LoadException {
        SortedMap<String, Path> files = new TreeMap<>();
        Optional<String> root = List.of("src/main/java/", "src/").stream()
                .filter(name -> Files.isDirectory(folder.resolve(name)))
                .findFirst();
        if (root.isPresent()) {
            addTree(folder.resolve(root.get()), root.get(), files);
        } else {
            children.forEach(file -> files.put(Disk.name(file), file));
        }
        Optional<Path> lib = Disk.child(children, "lib").filter(Files::isDirectory);
        if (lib.isPresent()) {
            addTree(lib.get(), Libraries.FOLDER, files);
        }
        return files;
    }

    private static void addTree(Path root, String prefix, SortedMap<String, Path> files) throws LoadException {
        for (var file : Disk.tree(root).entrySet()) {
            String name = prefix + file.getKey();
            if (name.matches("(lib/[^/]+/)?(src/test|target)/.*")) {
                continue;
            }
            if (Files.isDirectory(file.getValue())) {
                throw LoadException.refused(name + " is a link to a folder, and a cartridge holds only what is in its"
                        + " own folder. Put a copy there instead. Code that several games share goes in lib.");
            }
            files.put(name, file.getValue());
        }
    }

    public ManifestFile manifest() throws LoadException {
        return properties.isEmpty()
                ? ManifestFile.EMPTY
                : ManifestFile.parse(Disk.read(properties.get(), Limits.MAX_TEXT_BYTES), Disk.name(properties.get()));
    }

    public List<Path> files() {
        List<Path> files = new ArrayList<>(sources.values());
        files.addAll(jars.values());
        files.addAll(assets.values());
        properties.ifPresent(files::add);
        cover.ifPresent(files::add);
        return files;
    }
}
