package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.AssetException;

/** Bytes that a Tiled file holds as Base64: cells, and sometimes a picture. */
public final class EmbeddedData {
    /** The key under which a tile set, tile or image layer has a picture file. */
    public static final String PICTURE = "imagedata";

    private static final String ZSTANDARD_MARK = "KLUv";

    private EmbeddedData() {}

    public static byte[] bytes(String base64, String file) throws AssetException {
        try {
            return Base64.getDecoder().decode(base64.replaceAll("[^A-Za-z0-9+/=]", ""));
        } catch (IllegalArgumentException e) {
            throw AssetException.damaged(file, "its data is not valid Base64");
        }
    }

    /** A name for messages, and by which a page finds what the exporter has unpacked for it. */
    public static String name(byte[] bytes, String file) {
        var checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length);
        return "The data " + Long.toHexString(checksum.getValue()) + " in " + file;
    }

    /** The pictures and Zstandard data in a file, which a page cannot unpack. A damaged file has those before the damage. */
    public static List<byte[]> in(byte[] file, String name) {
        List<byte[]> found = new ArrayList<>();
        try {
            collect(TiledXml.orJson(file, name).value(), "", found);
            return found;
        } catch (AssetException | IllegalArgumentException damaged) {
            return found;
        }
    }

    private static void collect(@Nullable Object tree, Object key, List<byte[]> found) throws AssetException {
        if (tree instanceof List<?> list) {
            for (Object element : list) collect(element, key, found);
        } else if (tree instanceof Map<?, ?> map) {
            for (var member : map.entrySet()) collect(member.getValue(), member.getKey(), found);
        } else if (tree instanceof String text
                && (key.equals(PICTURE) || text.strip().startsWith(ZSTANDARD_MARK))) {
            found.add(bytes(text, PICTURE));
        }
    }
}
