package vblank.web;

import java.net.Socket;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;
import vblank.machine.input.Script;
import vblank.machine.model.Program;

/** The cartridge that was compiled into this page, and its assets. */
public final class PageProgram implements Program, AssetSource {
    private static @Nullable Socket socket;

    private final List<String> names = PageFiles.lines(PageFiles.ASSET_NAMES);
    private final Colours colours = new Colours(PageFiles.lines(PageFiles.PALETTE).stream()
            .mapToInt(Integer::parseInt)
            .toArray());

    PageProgram() {}

    /** The cartridge's id and the settings that it asks for. */
    static Script wishes() {
        return Script.parse(PageFiles.text(PageFiles.WISHES), PageFiles.WISHES);
    }

    public static Socket socket() {
        return Objects.requireNonNull(socket);
    }

    @Override
    public Cartridge insert(Socket plugged) {
        plug(plugged);
        return newCartridge();
    }

    private static void plug(Socket plugged) {
        socket = plugged;
    }

    /** The exporter writes this method's body. */
    private static native Cartridge newCartridge();

    @Override
    public boolean ownsLoop() {
        return Boolean.parseBoolean(PageFiles.text(PageFiles.OWNS_LOOP));
    }

    @Override
    public Assets assets() {
        return new AssetCache(this, colours);
    }

    @Override
    public int[] palette() {
        return colours.all();
    }

    /** {@link SourcePlace} knows no other frames. */
    @Override
    public boolean owns(StackTraceElement frame) {
        return true;
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public byte[] read(String name) {
        return PageFiles.bytes(PageFiles.ASSETS + name);
    }

    @Override
    public String place() {
        return "in " + PageFiles.ASSETS;
    }
}
