package vblank.cartridge.assets.picture;

import java.util.List;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Names;

/** Chooses the reader for a picture. */
public final class PictureFile {
    public static final List<String> ENDINGS = List.of(".png", ".aseprite", ".ase", ".gif", ".bmp");

    private PictureFile() {}

    /** Decodes a picture of any kind, known by its first bytes. A TGA has no such mark. */
    public static ArgbImage read(byte[] file, String name) throws AssetException {
        if (AsepriteFile.is(file)) {
            return new AsepriteFile(file, name).picture(0);
        }
        if (Bytes.hasTag(file, 0, "GIF8") || Bytes.hasTag(file, 0, "BM")) {
            return ImageIoPicture.read(file, file[0] == 'G' ? "gif" : "bmp", name);
        }
        if (Bytes.hasTag(file, 0, "\u00FF\u00D8\u00FF")) {
            return ImageIoPicture.jpeg(file, name);
        }
        if (Names.ending(name).equals(".tga") && !Bytes.hasTag(file, 1, "PNG")) {
            return TgaImage.read(file, name);
        }
        return new PngImage(file, name).picture();
    }
}
