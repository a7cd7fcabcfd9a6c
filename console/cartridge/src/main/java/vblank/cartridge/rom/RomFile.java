package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.assets.Names;

/** The layout of a ROM: a zip of {@code cartridge.properties}, classes, {@code assets/} and perhaps a cover. */
public final class RomFile {
    static final String ASSETS = "assets/";
    private static final String CLASS = ".class";

    private final String name;
    private final Zip zip;
    private final Zip.Entry properties;
    private final SortedMap<String, Zip.Entry> entries = new TreeMap<>();

    /** Opens a ROM without unpacking it. The name is for messages. */
    public RomFile(byte[] file, String name) throws LoadException {
        this.name = name;
        zip = new Zip(file, name);
        // Zipping a folder, rather than what is in it, puts everything one level down.
        properties = zip.entries().stream()
                .filter(entry -> entry.name().matches("(?i)([^/]+/)?cartridge\\.properties"))
                .min(Comparator.comparingInt(entry -> entry.name().length()))
                .orElseThrow(() -> LoadException.unreadable(
                        name + " is not a ROM: it holds no " + ManifestFile.NAME + ". Make one with vblank build."));
        String root = properties.name().substring(0, properties.name().indexOf('/') + 1);
        for (Zip.Entry entry : zip.entries()) {
            if (entry.name().startsWith(root)) {
                entries.put(entry.name().substring(root.length()), entry);
            }
        }
    }

    static byte[] write(Manifest manifest, Map<String, byte[]> classes, PackedAssets assets) throws LoadException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        files.put(ManifestFile.NAME, ManifestFile.write(manifest).getBytes(UTF_8));
        if (!manifest.cover().equals(Cover.NONE)) {
            files.put(Cover.FILE, manifest.cover().png());
        }
        classes.forEach((type, bytes) -> files.put(type.replace('.', '/') + CLASS, bytes));
        assets.names().forEach(asset -> files.put(ASSETS + asset, assets.read(asset)));
        long size = files.values().stream().mapToLong(bytes -> bytes.length).sum();
        Limits.check(manifest.title(), files.size(), size);
        return Zip.write(files);
    }

    /** Unpacks the properties and the cover alone. */
    public Manifest manifest() throws LoadException {
        Cover cover = Cover.NONE;
        for (var entry : entries.entrySet()) {
            if (entry.getKey().equalsIgnoreCase(Cover.FILE)) {
                cover = new Cover(zip.read(entry.getValue()));
            }
        }
        return ManifestFile.parse(zip.read(properties), name + "/" + ManifestFile.NAME)
                .complete(cover);
    }

    public Rom load() throws LoadException {
        Map<String, byte[]> classes = new TreeMap<>();
        Map<String, byte[]> assets = new TreeMap<>();
        for (var entry : entries.entrySet()) {
            String file = entry.getKey();
            byte[] bytes = zip.read(entry.getValue());
            if (Arrays.stream(file.split("/", -1)).anyMatch(Disk::isDropping)) {
                continue;
            }
            if (file.endsWith(CLASS)) {
                // No class has a hyphen in its name: this passes over META-INF and package-info.
                if (!file.contains("-")) {
                    classes.put(Names.stem(file).replace('/', '.'), bytes);
                }
            } else if (Names.key(file).startsWith(ASSETS)) {
                assets.put(file.substring(ASSETS.length()), bytes);
            }
        }
        if (classes.isEmpty() && entries.keySet().stream().anyMatch(file -> file.endsWith(".java"))) {
            throw LoadException.unreadable(name + " holds source and no classes. Unzip it and play the folder.");
        }
        Manifest manifest = manifest();
        if (!classes.containsKey(manifest.main())) {
            throw LoadException.refused(name + " holds no class " + manifest.main() + ", which its " + ManifestFile.NAME
                    + " gives as main. Build it again.");
        }
        return new Rom(manifest, classes, new PackedAssets(assets));
    }
}
