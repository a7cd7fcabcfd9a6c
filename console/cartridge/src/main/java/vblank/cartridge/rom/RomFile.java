package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** The layout of a ROM: a zip of {@code cartridge.properties}, classes, {@code assets/} and perhaps a cover. */
public final class RomFile {
    static final String ASSETS = "assets/";
    private static final String CLASS = ".class";
    private static final Pattern SOURCE = Pattern.compile("import\\s+vblank\\.|implements\\s+[\\w.]*Cartridge");

    private final String name;
    private final byte[] properties;
    private final SortedMap<String, byte[]> entries = new TreeMap<>();

    /** Takes the files of a zip. The name is for messages. */
    public RomFile(SortedMap<String, byte[]> files, String name) throws LoadException {
        this.name = name;
        // Zipping a folder, rather than what is in it, puts everything one level down.
        var found = files.entrySet().stream()
                .filter(file -> file.getKey().matches("(?i)([^/]+/)?cartridge\\.properties"))
                .min(Comparator.comparingInt(file -> file.getKey().length()))
                .orElseThrow(() -> LoadException.unreadable(
                        name + " is not a ROM: it holds no " + ManifestFile.NAME + ". Make one with vblank build."));
        properties = found.getValue();
        String root = found.getKey().substring(0, found.getKey().indexOf('/') + 1);
        files.forEach((file, bytes) -> {
            if (file.startsWith(root)) {
                entries.put(file.substring(root.length()), bytes);
            }
        });
    }

    /** Opens a file on disk, or says what it is instead of a ROM. */
    public static RomFile open(Path file) throws LoadException {
        Limits.checkSize(file, Disk.size(file), Limits.MAX_ROM_BYTES);
        String start = TypedText.decode(Disk.start(file, 1 << 16));
        try {
            return new RomFile(Zip.read(file), file.toString());
        } catch (LoadException e) {
            throw start.startsWith("PK") || e.kind() == LoadException.Kind.REFUSED ? e : notAZip(file, start);
        }
    }

    private static LoadException notAZip(Path file, String start) {
        String name = Disk.name(file);
        if (name.matches("(?i).+\\.java\\..+") || SOURCE.matcher(start).find()) {
            return LoadException.unreadable(file + " is Java source under another name. Rename it to "
                    + Names.stem(name).replaceFirst("(?i)\\.java$", "")
                    + ".java; Windows may be hiding the last part of its name.");
        }
        String kind = start.isEmpty()
                ? "empty"
                : Names.ending(name).equals(".class")
                        ? "one compiled class"
                        : start.matches("(?is)\\s*<(!doctype html|html).*") ? "a web page" : "not a zip file";
        return LoadException.unreadable(file + " is not a ROM: it is " + kind
                + ". A cartridge is a .rom file, a .java file or a project folder.");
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

    /** The properties and the cover alone. */
    public Manifest manifest() throws LoadException {
        Cover cover = Cover.NONE;
        for (var entry : entries.entrySet()) {
            if (entry.getKey().equalsIgnoreCase(Cover.FILE)) {
                cover = new Cover(entry.getValue());
            }
        }
        return properties().complete(cover);
    }

    private ManifestFile properties() throws LoadException {
        return ManifestFile.parse(properties, name + "/" + ManifestFile.NAME);
    }

    public Rom load() throws LoadException {
        Map<String, byte[]> classes = new TreeMap<>();
        Map<String, byte[]> assets = new TreeMap<>();
        for (var entry : entries.entrySet()) {
            String file = entry.getKey();
            byte[] bytes = entry.getValue();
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
        return new Rom(manifest, classes, new PackedAssets(assets), true);
    }
}
