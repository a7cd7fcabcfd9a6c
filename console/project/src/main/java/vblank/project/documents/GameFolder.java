package vblank.project.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Project;
import vblank.cartridge.source.Reloader;

/**
 * Where the files of a game that is being edited are.
 *
 * @param cartridge a project's folder, or a lone Java file
 */
public record GameFolder(Path cartridge, Path folder, Path assets) {
    private static final int MOST_FILES = 10_000;
    private static final Pattern BUILT = Pattern.compile("(?i)target|share|out|bin|.*\\.(jar|rom|class|zip|html|iml)");
    private static final Pattern LOOSE_ASSET = Pattern.compile(
            "(?i).*\\.(png|gif|bmp|ase|aseprite|json|tm[xj]|ts[xj]|ldtk|sfx|tune|wav|ogg|fnt|hex|gpl|txt)");
    private static final Pattern CARTRIDGE = Pattern.compile("implements[^{]*\\b(Cartridge|OwnLoop)\\b");

    public static GameFolder at(Path path) throws LoadException {
        Path cartridge = Reloader.cartridgeAt(path).toAbsolutePath().normalize();
        if (Files.isDirectory(cartridge) && !Project.scan(cartridge).sources().isEmpty()) {
            Path assets = Disk.child(Disk.list(cartridge), "assets").orElse(cartridge.resolve("assets"));
            return new GameFolder(cartridge, cartridge, assets);
        } else if (Files.isRegularFile(cartridge) && isJava(cartridge)) {
            Path folder = cartridge.resolveSibling("");
            return new GameFolder(cartridge, folder, folder);
        }
        throw LoadException.unreadable(
                Files.exists(cartridge)
                        ? path + " has no source to edit. Open a project's folder or a .java file."
                        : "There is no file or folder " + path + ".");
    }

    public static boolean isJava(Path file) {
        return Names.ending(Disk.name(file)).equals(".java");
    }

    public boolean isProject() {
        return cartridge.equals(folder);
    }

    /** The files that an author would edit, in order. Beside a lone file, that is only what could be an asset. */
    public List<Path> list() throws LoadException {
        List<Path> files = new ArrayList<>(isProject() ? List.of() : List.of(cartridge));
        List<Path> folders = new ArrayList<>(List.of(folder));
        for (int i = 0; i < folders.size() && files.size() + folders.size() < MOST_FILES; i++) {
            for (Path child : Disk.list(folders.get(i))) {
                String name = Disk.name(child);
                if (!isProject()) {
                    files.addAll(LOOSE_ASSET.matcher(name).matches() ? List.of(child) : List.of());
                } else if ((i > 0 && !name.endsWith(".jar"))
                        || !BUILT.matcher(name).matches()) {
                    (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS) ? folders : files).add(child);
                }
            }
        }
        files.sort(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER));
        return files;
    }

    /** The Java files that are built into the game. */
    public List<Path> sources() throws LoadException {
        return isProject() ? List.copyOf(Project.scan(folder).sources().values()) : List.of(cartridge);
    }

    /** The file to show first. */
    public Path mainFile() throws LoadException, IOException {
        List<Path> sources = sources();
        Optional<String> main = Optional.empty();
        try {
            main = isProject() ? Project.scan(folder).manifest().main() : main;
        } catch (LoadException mistyped) {
            // The studio is where it will be mended.
        }
        for (Path file : sources) {
            if (main.isPresent()
                    ? ("." + main.get() + ".java").endsWith("." + Disk.name(file))
                    : CARTRIDGE
                            .matcher(TypedText.decode(Files.readAllBytes(file)))
                            .find()) {
                return file;
            }
        }
        return sources.get(0);
    }

    /** A file's path from the folder, with forward slashes. */
    public String name(Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    /** This path, or the first of {@code name-2.png}, {@code name-3.png} and so on that is not taken. */
    public static Path freeName(Path wanted, Predicate<Path> taken) {
        String name = Disk.name(wanted);
        String stem = Names.stem(name);
        Path free = wanted;
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS) || taken.test(free); number++) {
            free = wanted.resolveSibling(stem + "-" + number + name.substring(stem.length()));
        }
        return free;
    }
}
