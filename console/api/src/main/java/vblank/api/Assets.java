package vblank.api;

import java.util.List;

/**
 * The files that came with the cartridge: those in {@code assets/}, or beside a lone {@code .java} file. Each is read
 * once and kept, and a call costs the same few cycles whatever it loads. A name may leave out its ending, and its case
 * makes no difference.
 *
 * <pre>{@code
 * Sprite hero = console.assets().sprite("hero"); // hero.png
 * }</pre>
 */
public interface Assets {
    /**
     * A PNG, GIF or BMP picture, or an Aseprite file's first frame, in the nearest colours of the cartridge's palette.
     * Alpha below 128 is transparent.
     */
    Sprite sprite(String name);

    /** A WAV or OGG recording. */
    Sound sound(String name);

    /** A UTF-8 text file, such as a level. Its lines end in {@code \n} however it was saved. */
    String text(String name);

    /** Every frame of an Aseprite file, or of the JSON that Aseprite exports with a sheet, for an animation. */
    List<AnimationFrame> frames(String name);

    /** The frames of one tag, in the order that Aseprite plays them. */
    List<AnimationFrame> frames(String name, String tag);

    /** A Tiled map, or the first level of an LDtk project. Each call gives a fresh copy, so keep it in a field. */
    Level level(String name);

    /** A level of an LDtk project, by its identifier or iid. In a project of several worlds, "World/Level" works too. */
    Level level(String name, String id);

    /**
     * A BMFont, or a picture of characters in a grid. The grid's cell size may end the file's name, as in
     * {@code tiny-4x6.png}; otherwise it has 16 columns, and 16 rows if it is square or else 6. A grid of 256 cells is
     * Latin-1, and any other starts at the space.
     */
    Font font(String name);

    /** An OGG or WAV recording of up to ten minutes, for {@link Audio#music}. It loops: see {@link Tune#once()}. */
    Tune music(String name);

    /** A JSON file. */
    Json json(String name);

    /** A copy of any file's bytes. */
    byte[] bytes(String name);
}
