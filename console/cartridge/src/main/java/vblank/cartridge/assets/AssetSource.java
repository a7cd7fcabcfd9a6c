package vblank.cartridge.assets;

import java.util.List;

/** The files that a cartridge may ask for. A name that is not listed cannot be reached. Safe between threads. */
public interface AssetSource {
    /** Every name, in order, with its ending and with {@code /} between folders. */
    List<String> names();

    /** The bytes of one of {@link #names()}. The caller must not change them. */
    byte[] read(String name) throws AssetException;

    /** Where the author should put a missing file, such as "in assets/". */
    String place();
}
