package vblank.machine;

import java.util.List;
import vblank.api.AnimationFrame;
import vblank.api.Assets;
import vblank.api.Font;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.api.Tune;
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

    @Override
    public List<AnimationFrame> frames(String name) {
        throw missing(name);
    }

    @Override
    public List<AnimationFrame> frames(String name, String tag) {
        throw missing(name);
    }

    @Override
    public Level level(String name) {
        throw missing(name);
    }

    @Override
    public Level level(String name, String id) {
        throw missing(name);
    }

    @Override
    public Font font(String name) {
        throw missing(name);
    }

    @Override
    public Tune music(String name) {
        throw missing(name);
    }

    @Override
    public Json json(String name) {
        throw missing(name);
    }

    @Override
    public byte[] bytes(String name) {
        throw missing(name);
    }

    private static CartridgeFault missing(String name) {
        return new CartridgeFault("there is no asset '" + name + "': this cartridge was started without its folder");
    }
}
