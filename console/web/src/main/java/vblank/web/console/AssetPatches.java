package vblank.web.console;

import java.util.List;
import java.util.Objects;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.JsonFile;
import vblank.cartridge.assets.data.Xml;
import vblank.cartridge.assets.data.XmlFile;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.tiled.EmbeddedData;
import vblank.cartridge.assets.tiled.Zstandard;
import vblank.web.Decoded;
import vblank.web.patch.Patches;

/** The readers that need ImageIO, the JDK's XML or a library. The exporter has run them already. */
final class AssetPatches {
    private AssetPatches() {}

    @Patches(PictureFile.class)
    static final class OfPicture {
        public static ArgbImage read(byte[] file, String name) throws AssetException {
            List<?> parts = (List<?>) Objects.requireNonNull(Decoded.read(Decoded.PICTURES + name));
            ArgbImage picture = new ArgbImage((Integer) parts.get(0), (Integer) parts.get(1), name);
            byte[] argb = (byte[]) parts.get(2);
            for (int i = 0; i < argb.length; i++) {
                picture.argb[i / 4] = picture.argb[i / 4] << 8 | (argb[i] & 0xFF);
            }
            System.arraycopy((byte[]) parts.get(3), 0, picture.indices, 0, picture.indices.length);
            return picture;
        }
    }

    @Patches(JsonFile.class)
    static final class OfJsonFile {
        public static Json parse(byte[] file, String name) throws AssetException {
            return Json.of(name, Decoded.read(Decoded.JSON + name));
        }
    }

    @Patches(XmlFile.class)
    static final class OfXmlFile {
        public static Xml parse(byte[] file, String name) throws AssetException {
            return (Xml) Objects.requireNonNull(Decoded.read(Decoded.XML + name));
        }
    }

    @Patches(Zstandard.class)
    static final class OfZstandard {
        public static byte[] unpack(byte[] packed, String name) throws AssetException {
            return (byte[]) Objects.requireNonNull(Decoded.read(Decoded.ZSTANDARD + EmbeddedData.name(packed, name)));
        }
    }
}
