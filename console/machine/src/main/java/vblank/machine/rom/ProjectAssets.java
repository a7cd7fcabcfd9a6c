package vblank.machine.rom;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import vblank.api.Cartridge;
import vblank.machine.Program;
import vblank.machine.Unmetered;
import vblank.machine.assets.AssetCache;
import vblank.machine.assets.AssetException;
import vblank.machine.assets.Colours;

/** Gives a cartridge that already exists the assets and palette of a project folder, and compiles nothing. */
public final class ProjectAssets {
    private ProjectAssets() {}

    public static Program with(Cartridge cartridge, Path folder) throws LoadException {
        Map<String, byte[]> files = new TreeMap<>();
        for (var asset : Project.scan(folder).assets().entrySet()) {
            files.put(asset.getKey(), Disk.read(asset.getValue(), Limits.MAX_BYTES));
        }
        var assets = new PackedAssets(files);
        try {
            Colours colours = Colours.of(assets);
            return new Unmetered(cartridge, new AssetCache(assets, colours), colours.all());
        } catch (AssetException e) {
            throw LoadException.refused(e);
        }
    }
}
