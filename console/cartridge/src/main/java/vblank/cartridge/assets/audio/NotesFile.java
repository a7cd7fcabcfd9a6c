package vblank.cartridge.assets.audio;

import java.util.List;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.machine.sound.Effect;

/** A {@code .sfx} or {@code .tune} file: text in the notation of {@link Tune}. */
public final class NotesFile {
    private NotesFile() {}

    public static boolean is(String name) {
        return List.of(".sfx", ".tune").contains(Names.ending(name));
    }

    static Sound sound(byte[] file, String name) throws AssetException {
        Tune tune = read(file, name, false);
        if (tune.length() > Sound.MAX_LENGTH) {
            throw new AssetException(
                    name + " lasts " + (int) Math.ceil(tune.length()) + " seconds, and a sound can last "
                            + Sound.MAX_LENGTH + ". Shorten it, or play it with assets().music.");
        }
        return Effect.of(tune);
    }

    public static Tune music(byte[] file, String name) throws AssetException {
        return read(file, name, true);
    }

    private static Tune read(byte[] file, String name, boolean loops) throws AssetException {
        String text = TypedText.decode(file);
        try {
            return loops ? Tune.loop(text) : Tune.once(text);
        } catch (IllegalArgumentException mistake) {
            throw new AssetException(name + String.valueOf(mistake.getMessage()).substring("Tune".length()));
        }
    }
}
