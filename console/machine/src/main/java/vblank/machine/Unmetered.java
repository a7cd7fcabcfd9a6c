package vblank.machine;

import java.util.stream.IntStream;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.api.OwnLoop;
import vblank.api.Palette;
import vblank.machine.model.Program;

/** A cartridge that already exists, run as it is: only its calls to the hardware cost cycles. */
public final class Unmetered implements Program {
    private final Cartridge cartridge;
    private final Assets assets;
    private final int[] palette;

    /** With the default palette and no assets. */
    public Unmetered(Cartridge cartridge) {
        this(
                cartridge,
                new NoAssets(),
                IntStream.range(0, Palette.SIZE).map(Palette::rgb).toArray());
    }

    public Unmetered(Cartridge cartridge, Assets assets, int[] palette) {
        this.cartridge = cartridge;
        this.assets = assets;
        this.palette = palette.clone();
    }

    @Override
    public Cartridge insert(Socket socket) {
        return cartridge;
    }

    @Override
    public Assets assets() {
        return assets;
    }

    @Override
    public int[] palette() {
        return palette.clone();
    }

    @Override
    public boolean ownsLoop() {
        return cartridge instanceof OwnLoop;
    }

    @Override
    public boolean owns(StackTraceElement frame) {
        String name = frame.getClassName();
        return (frame.getModuleName() == null && !name.matches("vblank\\.(api|kit|machine|cartridge|host)\\..*"))
                || name.startsWith(cartridge.getClass().getNestHost().getName());
    }
}
