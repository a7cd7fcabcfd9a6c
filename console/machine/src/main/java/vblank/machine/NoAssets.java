package vblank.machine;

import vblank.api.Assets;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.machine.model.CartridgeFault;

/** The assets of a cartridge that came without any. */
final class NoAssets implements Assets {
    @Override
    public Sprite sprite(String name) {
        throw missing(name);
    }

    @Override
    public Sound sound(String name) {
        throw missing(name);
    }

    @Override
    public String text(String name) {
        throw missing(name);
    }

    private static CartridgeFault missing(String name) {
        return new CartridgeFault("there is no asset '" + name + "': this cartridge was started without its folder");
    }
}
