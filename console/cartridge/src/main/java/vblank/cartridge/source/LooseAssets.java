package vblank.cartridge.source;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.cache.ReferredFiles;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.rom.AssetStore;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.PackedAssets;

/**
 * The assets beside a lone Java file. Its folder may be full of other things, so only names are listed, and a file is
 * read when it is first asked for. It is then kept, so that every machine sees the same bytes.
 */
final class LooseAssets implements AssetStore {
    /** The kinds that Vblank reads. A file of any other is an asset only if the source mentions it. */
    private static final Set<String> ENDINGS =
            Set.of((".png .gif .bmp .jpg .jpeg .tga .ase .aseprite .wav .ogg .oga .sfx .tune .txt .csv .json .map"
                            + " .tmx .tmj .tsx .tsj .tx .tj .tiled-project .ldtk .ldtkl .fnt .hex .gpl .pal")
                    .split(" ", -1));

    private final Path folder;
    private final String source;
    private final MentionedFiles mentions;
    private final SortedMap<String, Path> files = new TreeMap<>();
    private final List<String> names;
    private final NavigableSet<String> wanted = new TreeSet<>();

    /** Where a file that another refers to is, or is missing from. */
    private final Set<Path> searched = new HashSet<>();

    /** Guarded by this. */
    private final Map<String, byte[]> kept = new HashMap<>();

    private long keptBytes;

    LooseAssets(Path javaFile, String text) throws LoadException {
        folder = Objects.requireNonNull(javaFile.toAbsolutePath().getParent());
        source = Disk.name(javaFile);
        mentions = new MentionedFiles(text);
        Map<String, Path> own = Map.of();
        for (Path child : Disk.list(folder)) {
            String name = Disk.name(child);
            if (name.equalsIgnoreCase("assets")) {
                own = below(child);
            } else if (!isKnown(name) && mentions.includes(name) && Files.isDirectory(child)) {
                below(child).forEach((inner, file) -> offer(name + "/" + inner, file));
            } else {
                offer(name, child);
            }
        }
        own.forEach(this::offer);
        // A program called hero must not be taken for hero.png.
        Set<String> stems = new HashSet<>();
        files.keySet().stream().filter(LooseAssets::isKnown).forEach(name -> stems.add(Names.stem(Names.key(name))));
        files.keySet().removeIf(name -> Names.ending(name).isEmpty() && stems.contains(Names.key(name)));
        for (String name : List.copyOf(files.keySet())) {
            if (isKnown(name)
                    ? Colours.isPalette(name) || mentions.includes(name) || isInAssetsFolder(name)
                    : mentions.includesInFull(name)) {
                wanted.add(name);
            }
        }
        if (wanted.stream().anyMatch(name -> List.of(".tmx", ".tmj").contains(Names.ending(name)))) {
            files.keySet().stream()
                    .filter(name -> Names.ending(name).equals(".tiled-project"))
                    .forEach(wanted::add);
        }
        followReferences();
        names = List.copyOf(files.keySet());
    }

    private static boolean isKnown(String name) {
        return ENDINGS.contains(Names.ending(name));
    }

    private void offer(String name, Path file) {
        if (isKnown(name) || (!name.matches("(?is).*\\.(java|class|rom|jar)") && mentions.includes(name))) {
            files.put(name, file);
        }
    }

    /** A neighbour that is too large or locked is most likely nothing to do with the game, so it does not stop it. */
    private static Map<String, Path> below(Path child) {
        try {
            return Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS) ? Disk.tree(child) : Map.of();
        } catch (LoadException e) {
            return Map.of();
        }
    }

    /** Adds the tile sets and pictures that the wanted maps and fonts refer to, in whatever folder they are. */
    private void followReferences() {
        Map<String, String> byKey = new HashMap<>();
        files.keySet().forEach(name -> byKey.put(Names.key(name), name));
        Deque<String> unread = new ArrayDeque<>(wanted);
        while (!unread.isEmpty()) {
            for (List<String> places : references(unread.remove())) {
                places.stream()
                        .flatMap(place -> find(place, byKey).stream())
                        .findFirst()
                        .filter(wanted::add)
                        .ifPresent(unread::add);
            }
        }
    }

    private Optional<String> find(String place, Map<String, String> byKey) {
        String key = Names.key(place);
        String name = byKey.getOrDefault(key, byKey.get(key.replaceFirst("^assets/", "")));
        if (name != null || !isKnown(key)) {
            return Optional.ofNullable(name);
        }
        return search(place).map(file -> {
            files.put(place, file);
            byKey.put(key, place);
            return place;
        });
    }

    /** A file that cannot be read is reported when the game asks for it. */
    private List<List<String>> references(String name) {
        try {
            if (ReferredFiles.mayBeIn(name)) {
                Disk.checkInside(path(name), folder);
                return ReferredFiles.in(Disk.read(path(name), Limits.MAX_BYTES), name);
            }
            return List.of();
        } catch (LoadException e) {
            return List.of();
        }
    }

    private Optional<Path> search(String name) {
        try {
            Optional<Path> found = Optional.of(folder);
            for (String step : name.split("/", -1)) {
                if (found.isPresent()) {
                    searched.add(found.get());
                    found = Disk.child(Disk.list(found.get()), step);
                }
            }
            return found;
        } catch (LoadException noFolder) {
            return Optional.empty();
        }
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public byte[] read(String name) throws AssetException {
        try {
            return load(name);
        } catch (LoadException e) {
            throw new AssetException(e.getMessage());
        }
    }

    @Override
    public String place() {
        return "beside " + source;
    }

    @Override
    public List<String> wanted() {
        return List.copyOf(wanted);
    }

    @Override
    public PackedAssets pack() throws LoadException {
        Map<String, byte[]> packed = new HashMap<>();
        for (String name : wanted) {
            packed.put(name, load(name));
        }
        return new PackedAssets(packed);
    }

    Path path(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    /** The folders in which a new asset is likely to appear. */
    Set<Path> folders() {
        Set<Path> folders = new HashSet<>(List.of(folder, folder.resolve("assets")));
        files.values().forEach(file -> folders.add(Objects.requireNonNull(file.getParent())));
        folders.addAll(searched);
        return folders;
    }

    private boolean isInAssetsFolder(String name) {
        Path file = path(name);
        return file.getNameCount() > folder.getNameCount() + 1
                && Disk.name(file.getName(folder.getNameCount())).equalsIgnoreCase("assets");
    }

    private synchronized byte[] load(String name) throws LoadException {
        byte[] bytes = kept.get(name);
        if (bytes == null) {
            Path file = path(name);
            Disk.checkInside(file, folder);
            Limits.check(source + " with " + name, kept.size() + 1, keptBytes + Disk.size(file));
            bytes = Disk.read(file, Limits.MAX_BYTES);
            kept.put(name, bytes);
            keptBytes += bytes.length;
        }
        return bytes;
    }
}
