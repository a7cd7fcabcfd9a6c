package vblank.machine.rom;

import java.util.List;
import vblank.machine.assets.AssetSource;

/** A cartridge's assets, which also know which of them belong in its ROM. */
sealed interface AssetStore extends AssetSource permits PackedAssets, LooseAssets {
    /** Those of {@link #names()} that go into a ROM. */
    List<String> wanted();

    /** The wanted ones, read and checked. */
    PackedAssets pack() throws LoadException;
}
