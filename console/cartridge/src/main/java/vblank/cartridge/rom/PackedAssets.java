package vblank.cartridge.rom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.picture.PngImage;

/** The assets of a ROM or a project, all in memory. */
public final class PackedAssets implements AssetStore {
    private final SortedMap<String, byte[]> files;
    private final List<String> names;

    public PackedAssets(Map<String, byte[]> files) throws LoadException {
        this.files = new TreeMap<>(files);
        names = List.copyOf(this.files.keySet());
        Map<String, String> byKey = new HashMap<>();
        for (String name : names) {
            Disk.checkName(RomFile.ASSETS + name, "The cartridge");
            String twin = byKey.put(Names.key(name), name);
            if (twin != null) {
                throw LoadException.refused("The assets " + twin + " and " + name
                        + " differ only in case, and on Windows and macOS they are one file. Rename one.");
            }
            try {
                PngImage.checkSize(read(name), RomFile.ASSETS + name);
            } catch (AssetException e) {
                throw LoadException.refused(e);
            }
        }
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public byte[] read(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    @Override
    public String place() {
        return "in " + RomFile.ASSETS;
    }

    @Override
    public List<String> wanted() {
        return names;
    }

    @Override
    public PackedAssets pack() {
        return this;
    }
}
