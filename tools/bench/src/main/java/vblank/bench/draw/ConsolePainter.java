package vblank.bench.draw;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.bench.Admitted;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.SceneCartridge;
import vblank.cartridge.rewrite.RefusedException;
import vblank.machine.Setup;

/** Draws from a metered cartridge, which is told its scene and its number of pictures at power-on. */
final class ConsolePainter implements Painter {
    private final Easel easel;

    @SuppressWarnings("EnumOrdinal") // The cartridge has its own copy of the enum.
    ConsolePainter(DrawScene scene, int pictures) throws IOException, RefusedException {
        ByteBuffer orders = ByteBuffer.allocate(2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        orders.putInt(scene.ordinal()).putInt(pictures);
        easel = new Easel(new Setup(new Admitted(new SceneCartridge())).saveRam(orders.array()));
    }

    @Override
    public void paint(DrawScene scene, int pictures) {
        easel.drawFrame();
    }

    @Override
    public int colour(int x, int y) {
        return Palette.rgb(easel.frame()[y * Screen.WIDTH + x] & 0xFF);
    }

    @Override
    public void close() {
        easel.close();
    }
}
