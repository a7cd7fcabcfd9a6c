package vblank.cartridge.assets.palette;

import java.util.Arrays;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.picture.AsepriteFile;
import vblank.cartridge.assets.picture.PngImage;

/** Reads the palette files that Lospec, Aseprite, GIMP, Paint.NET and Paint Shop Pro (JASC) write, in their order. */
public final class PaletteFile {
    private PaletteFile() {}

    /** From 1 to 256 colours as 0xRRGGBB. */
    public static int[] parse(byte[] file, String name) throws AssetException {
        if (Bytes.hasTag(file, 0, "ASEF") || Bytes.hasTag(file, 0, "RIFF")) {
            throw new AssetException(
                    name + " is an Adobe or Microsoft palette, which is not supported. Get it as a .hex or .gpl file.");
        }
        int[] colours = AsepriteFile.is(file)
                ? new AsepriteFile(file, name).palette()
                : Names.ending(name).equals(".png")
                        ? picture(new PngImage(file, name))
                        : PaletteText.parse(TypedText.decode(file), name);
        if (colours.length == 0) {
            throw new AssetException(name + " holds no colours. Add some, or remove it for the default palette.");
        }
        if (colours.length > Palette.SIZE) {
            throw new AssetException(name + " holds more than " + Palette.SIZE + " colours, which is the limit.");
        }
        return colours;
    }

    /** The colour table if there is one, or else the swatches in reading order. */
    private static int[] picture(PngImage image) {
        if (image.indexed()) {
            return image.table();
        }
        return Arrays.stream(image.argb())
                .filter(argb -> argb >>> 24 >= 128)
                .map(argb -> argb & 0xFFFFFF)
                .distinct()
                .limit(Palette.SIZE + 1)
                .toArray();
    }
}
