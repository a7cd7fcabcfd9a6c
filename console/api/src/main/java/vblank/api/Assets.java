package vblank.api;

/**
 * The files that came with the cartridge: those in {@code assets/}, or beside a lone {@code .java} file. Each is read
 * once and kept. A name may leave out its ending, and its case makes no difference.
 *
 * <pre>{@code
 * Sprite hero = console.assets().sprite("hero"); // hero.png
 * }</pre>
 */
public interface Assets {
    /** A PNG picture, in the nearest colours of the cartridge's palette. Alpha below 128 is transparent. */
    Sprite sprite(String name);

    /** A WAV recording. */
    Sound sound(String name);

    /** A UTF-8 text file, such as a level. Its lines end in {@code \n} however it was saved. */
    String text(String name);
}
