package vblank.cartridge.assets.picture;

import java.util.List;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;

/** Chooses the reader for a picture. */
public final class PictureFile {
    public static final List<String> ENDINGS = List.of(".png", ".aseprite", ".ase", ".gif", ".bmp");

    private PictureFile() {}

    /** Decodes a picture of any kind, known by its first bytes. */
    public static ArgbImage read(byte[] file, String name) throws AssetException {
        if (AsepriteFile.is(file)) {
            return new AsepriteFile(file, name).picture(0);
        }
        if (Bytes.hasTag(file, 0, "GIF8") || Bytes.hasTag(file, 0, "BM")) {
            return GifOrBmp.read(file, name);
        }
        return new PngImage(file, name).picture();
    }
}
