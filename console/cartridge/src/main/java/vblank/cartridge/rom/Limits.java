package vblank.cartridge.rom;

/** How large a cartridge may be, whatever form it comes in. */
public final class Limits {
    static final int MAX_FILES = 4096;
    public static final int MAX_BYTES = 64 << 20;
    static final int MAX_NAME = 255;

    /** A ROM file also holds two headers and two copies of the name for each entry. */
    public static final int MAX_ROM_BYTES = MAX_BYTES + (4 << 20);

    /** For a Java file or cartridge.properties. */
    public static final int MAX_TEXT_BYTES = 4 << 20;

    private Limits() {}

    public static void check(Object cartridge, long files, long bytes) throws LoadException {
        if (files > MAX_FILES) {
            throw LoadException.refused(cartridge + " holds more than " + MAX_FILES
                    + " files, which is the limit. Remove those that the game does not use.");
        }
        checkSize(cartridge + ", unpacked,", bytes, MAX_BYTES);
    }

    static void checkSize(Object file, long bytes, int most) throws LoadException {
        if (bytes > most) {
            throw LoadException.refused(
                    file + " is larger than " + (most >> 20) + " MB, which is the limit. Make it smaller.");
        }
    }
}
