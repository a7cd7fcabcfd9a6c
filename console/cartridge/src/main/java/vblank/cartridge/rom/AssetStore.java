package vblank.cartridge.rom;

import java.util.List;
import vblank.cartridge.assets.AssetSource;

/** A cartridge's assets, which also know which of them belong in its ROM. */
public interface AssetStore extends AssetSource {
    /** Those of {@link #names()} that go into a ROM. */
    List<String> wanted();

    /** The wanted ones, read and checked. */
    PackedAssets pack() throws LoadException;
}
