package vblank.cartridge.source;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import vblank.api.Cartridge;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.PackedAssets;
import vblank.machine.Unmetered;
import vblank.machine.model.Program;

/** Gives a cartridge that already exists the assets and palette of a project folder, and compiles nothing. */
public final class ProjectAssets {
    private ProjectAssets() {}

    public static Program with(Cartridge cartridge, Path folder) throws LoadException {
        Map<String, byte[]> files = new TreeMap<>();
        Project project = Project.scan(folder);
        for (var asset : project.assets().entrySet()) {
            files.put(asset.getKey(), Disk.read(asset.getValue(), Limits.MAX_BYTES));
        }
        var assets = new PackedAssets(files);
        try {
            Colours colours = Colours.of(assets, project.manifest().palette());
            return new Unmetered(cartridge, new AssetCache(assets, colours), colours.all());
        } catch (AssetException e) {
            throw LoadException.refused(e);
        }
    }
}
