package vblank.cartridge.source;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.ManifestFile;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFile;
import vblank.cartridge.rom.Zip;

/** Finds and loads cartridges: the built-in games, ROM files, lone Java files and project folders. */
public final class Cartridges {
    /** The names of the built-in games, in shelf order. */
    public static final List<String> BUILT_IN = List.of("skeleton-patrol", "slap-ring", "skirmish", "test-card");

    /** The name that loads the one game in a jar from {@code vblank build --jar}. */
    public static final String PACKED = "packed-game";

    private static final String SHELF = "/vblank/roms/";

    private Cartridges() {}

    /** Loads a built-in game by its name, in any case, or else a path. */
    public static Rom load(String cart) throws LoadException {
        Optional<Path> path = path(cart);
        return path.isPresent()
                ? load(path.get())
                : builtInRom(builtInName(cart)).load();
    }

    /** Loads a ROM file, a lone Java file or a project folder. */
    public static Rom load(Path path) throws LoadException {
        if (Files.notExists(path)) {
            throw missing(path);
        }
        try (var loader = new Loader()) {
            return loader.load(Loader.cartridgeAt(path));
        }
    }

    /**
     * Where a cartridge is on disk, or empty if it is a built-in game. A project folder with the name of a built-in
     * game wins: it is somebody's own copy.
     */
    public static Optional<Path> path(String cart) throws LoadException {
        if (cart.isBlank()) {
            throw LoadException.unreadable("The cartridge's name is empty." + builtInGames());
        }
        if (cart.equals(PACKED) && isPacked()) {
            return Optional.empty();
        }
        try {
            Path path = Path.of(cart);
            boolean builtIn = BUILT_IN.contains(builtInName(cart)) && !Files.exists(path.resolve(ManifestFile.NAME));
            return builtIn ? Optional.empty() : Optional.of(path);
        } catch (InvalidPathException e) {
            throw LoadException.unreadable(FileTrouble.notAPath(cart));
        }
    }

    /** What tells a cartridge from others of its name: its file or folder, or the jar that it is packed in. */
    public static Optional<Path> place(Optional<Path> path) {
        try {
            if (path.isEmpty() && isPacked()) {
                URL jar = Cartridges.class.getProtectionDomain().getCodeSource().getLocation();
                return Optional.of(Path.of(jar.toURI()).toRealPath());
            }
            return path.isEmpty()
                    ? path
                    : Optional.of(Loader.cartridgeAt(path.get()).toRealPath());
        } catch (IOException | URISyntaxException gone) {
            return path.map(Path::toAbsolutePath);
        }
    }

    /** A built-in game as release 1.1 had it, for the states and recordings that were made with that. */
    public static Optional<Rom> released(String id) throws LoadException {
        String name = "1.1/" + id;
        return Cartridges.class.getResource(SHELF + name + ".rom") == null
                ? Optional.empty()
                : Optional.of(builtInRom(name).load());
    }

    /** The files that a cartridge on disk is made of. */
    public static Set<Path> files(Path path) {
        return new FileStamps(Loader.cartridgeAt(path)).take().keySet();
    }

    /** Whether this is the jar of one game, which has no shelf. */
    public static boolean isPacked() {
        return Cartridges.class.getResource(SHELF + PACKED + ".rom") != null;
    }

    /** The shelf: each built-in game that is on the class path, with its cover. No code is admitted. */
    public static List<Manifest> builtIn() {
        List<Manifest> shelf = new ArrayList<>();
        for (String name : BUILT_IN) {
            try {
                if (Cartridges.class.getResource(SHELF + name + ".rom") != null) {
                    shelf.add(builtInRom(name).manifest());
                }
            } catch (LoadException e) {
                throw new IllegalStateException(e.getMessage(), e);
            }
        }
        return List.copyOf(shelf);
    }

    /** The project of a built-in game, to start one's own from: file contents by relative path. */
    public static SortedMap<String, byte[]> source(String game) throws LoadException {
        String name = builtInName(game);
        if (!BUILT_IN.contains(name)) {
            throw LoadException.unreadable("There is no built-in game " + TypedText.quote(game) + "."
                    + Names.didYouMean(game, BUILT_IN) + builtInGames() + " A project can also start from platformer.");
        }
        return Zip.readOwn(resource(name + "-source.zip"));
    }

    private static String builtInName(String cart) {
        return cart.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
    }

    private static RomFile builtInRom(String name) throws LoadException {
        return new RomFile(Zip.readOwn(resource(name + ".rom")), name + ".rom");
    }

    private static byte[] resource(String file) throws LoadException {
        try (InputStream in = Cartridges.class.getResourceAsStream(SHELF + file)) {
            if (in == null) {
                throw LoadException.unreadable(
                        "This build of Vblank lacks " + file + ". The built-in games are packed by mvn package.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    private static LoadException missing(Path path) {
        String name = Disk.name(path);
        boolean bareWord = path.getParent() == null && Names.ending(name).isEmpty();
        List<String> candidates = new ArrayList<>(path.getParent() == null ? BUILT_IN : List.of());
        candidates.addAll(neighbours(path));
        return LoadException.unreadable("There is no " + (bareWord ? "cartridge " : "file or folder ") + path + "."
                + Names.didYouMean(name, candidates) + (bareWord ? builtInGames() : ""));
    }

    private static List<String> neighbours(Path path) {
        try {
            return Disk.list(path.resolveSibling("")).stream()
                    .filter(file -> List.of(".java", ".rom").contains(Names.ending(Disk.name(file)))
                            || Files.exists(file.resolve(ManifestFile.NAME)))
                    .map(Path::toString)
                    .toList();
        } catch (LoadException noSuchFolder) {
            return List.of();
        }
    }

    private static String builtInGames() {
        return " The built-in games are " + String.join(", ", BUILT_IN) + ".";
    }
}
