package vblank.cartridge.source;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Colours;
import vblank.cartridge.assets.Names;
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
    private static final Set<String> ENDINGS =
            Set.of(".png", ".wav", ".txt", ".csv", ".json", ".map", ".tmx", ".hex", ".gpl");

    private final Path folder;
    private final String source;
    private final MentionedFiles mentions;
    private final SortedMap<String, Path> files = new TreeMap<>();
    private final List<String> names;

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
            if (ENDINGS.contains(Names.ending(name))) {
                files.put(name, child);
            } else if (name.equalsIgnoreCase("assets")) {
                own = below(child);
            } else if (mentions.includes(name)) {
                below(child).forEach((inner, file) -> files.put(name + "/" + inner, file));
            }
        }
        files.putAll(own);
        names = List.copyOf(files.keySet());
    }

    /** A neighbour that is too large or locked is most likely nothing to do with the game, so it does not stop it. */
    private static Map<String, Path> below(Path child) {
        if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
            return Map.of();
        }
        try {
            Map<String, Path> tree = Disk.tree(child);
            tree.keySet().removeIf(name -> !ENDINGS.contains(Names.ending(name)));
            return tree;
        } catch (LoadException e) {
            return Map.of();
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
        return names.stream()
                .filter(name -> Colours.isPalette(name) || mentions.includes(name) || isInAssetsFolder(name))
                .toList();
    }

    @Override
    public PackedAssets pack() throws LoadException {
        Map<String, byte[]> wanted = new HashMap<>();
        for (String name : wanted()) {
            wanted.put(name, load(name));
        }
        return new PackedAssets(wanted);
    }

    Path path(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    /** The folders in which a new asset is likely to appear. */
    Set<Path> folders() {
        Set<Path> folders = new HashSet<>(List.of(folder, folder.resolve("assets")));
        files.values().forEach(file -> folders.add(Objects.requireNonNull(file.getParent())));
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
