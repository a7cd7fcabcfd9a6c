package vblank.cartridge.rom;

import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.picture.PngImage;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.RefusedException;
import vblank.machine.model.Program;

/** A cartridge that is loaded and admitted, whatever form it came in. It never changes, so machines may share it. */
public final class Rom implements Program {
    private final Manifest manifest;
    final Map<String, byte[]> classes;
    final AssetStore assets;
    private final Colours colours;
    private final Code code;

    /** Only for {@link Lint}: no machine can see it. Each machine's CPU thread adds to it. */
    final transient Set<String> readAsText = new ConcurrentSkipListSet<>();

    public Rom(Manifest manifest, Map<String, byte[]> classes, AssetStore assets) throws LoadException {
        this(manifest, classes, assets, false);
    }

    Rom(Manifest manifest, Map<String, byte[]> classes, AssetStore assets, boolean fromRomFile) throws LoadException {
        this.manifest = manifest;
        this.classes = Map.copyOf(classes);
        this.assets = assets;
        try {
            PngImage.checkSize(manifest.cover().png(), Cover.FILE);
            colours = fromRomFile ? Colours.ofRom(assets, manifest.palette()) : Colours.of(assets, manifest.palette());
            code = fromRomFile ? CodeCache.admit(classes, manifest.main()) : Code.admit(classes, manifest.main());
        } catch (AssetException | RefusedException e) {
            throw LoadException.refused(e);
        }
    }

    private Rom(Rom other, Code code) {
        this.manifest = other.manifest;
        this.classes = other.classes;
        this.assets = other.assets;
        this.colours = other.colours;
        this.code = code;
    }

    /** The same cartridge, at the same costs, in a form that snapshots can be taken of. */
    public Rom rewindable() {
        return with(code.rewindable());
    }

    /** The same cartridge with another form of its code. */
    public Rom with(Code form) {
        return new Rom(this, form);
    }

    public Manifest manifest() {
        return manifest;
    }

    /**
     * The ROM file: the same bytes for the same classes and assets, on any computer.
     *
     * @throws LoadException if the assets beside a lone Java file cannot be read, or the whole is over a limit
     */
    public byte[] toBytes() throws LoadException {
        return RomFile.write(manifest, classes, assets.pack());
    }

    public Colours colours() {
        return colours;
    }

    public Code code() {
        return code;
    }

    /** The bytes of one of {@link #packedAssets()}. Read only. */
    public byte[] asset(String name) throws LoadException {
        try {
            return assets.read(name);
        } catch (AssetException e) {
            throw LoadException.refused(e);
        }
    }

    /** The assets that {@link #toBytes()} packs. */
    public List<String> packedAssets() {
        return assets.wanted();
    }

    @Override
    public Cartridge insert(Socket socket) {
        return code.insert(socket);
    }

    @Override
    public Assets assets() {
        return new AssetCache(assets, colours, readAsText::add);
    }

    @Override
    public int[] palette() {
        return colours.all();
    }

    @Override
    public boolean ownsLoop() {
        return code.ownsLoop();
    }

    @Override
    public boolean owns(StackTraceElement frame) {
        return code.owns(frame);
    }
}
