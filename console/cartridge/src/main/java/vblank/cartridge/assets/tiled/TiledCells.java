package vblank.cartridge.assets.tiled;

import java.util.List;
import java.util.StringTokenizer;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.TypedText;

/** The cells of a Tiled layer, in any of its encodings. Each is a global tile ID, with flips in its top bits. */
public final class TiledCells {
    private TiledCells() {}

    /** A layer of an infinite map is in chunks, and any other is one chunk itself. */
    static List<Json> chunks(Json layer, boolean infinite) {
        return infinite || layer.has("chunks") ? layer.get("chunks").list() : List.of(layer);
    }

    public static int[] read(Json layer, Json chunk, int count, String name) throws AssetException {
        int[] cells = new int[count];
        Json data = chunk.get("data");
        int found = 0;
        if (data.isNull() || (data.value() instanceof String text && text.isBlank())) {
            return cells; // Tiled takes a layer with no data for an empty one.
        } else if (data.value() instanceof List) {
            found = data.size();
            for (int i = 0; i < Math.min(found, count); i++) {
                cells[i] = id(data.get(i));
            }
        } else if (layer.get("encoding").asString("csv").equals("base64")) {
            byte[] bytes = unpack(data.asString(), layer.get("compression").asString(""), 4 * count, name);
            found = bytes.length % 4 == 0 ? bytes.length / 4 : -1;
            Bytes.littleEndian(bytes).asIntBuffer().get(cells, 0, Math.max(0, Math.min(found, count)));
        } else {
            for (var numbers = new StringTokenizer(data.asString(), ", \t\n\u00A0"); numbers.hasMoreTokens(); found++) {
                String number = numbers.nextToken();
                try {
                    cells[Math.min(found, count - 1)] = Integer.parseUnsignedInt(number);
                } catch (NumberFormatException e) {
                    throw AssetException.damaged(name, TypedText.quote(number) + " is not a tile's number");
                }
            }
        }
        if (found != count) {
            throw AssetException.damaged(
                    name,
                    "the layer " + TypedText.quote(layer.get("name").asString("")) + " does not have the " + count
                            + " cells that it states");
        }
        return cells;
    }

    /** An unsigned number of 32 bits. */
    static int id(Json gid) {
        return (int) (long) gid.asDouble();
    }

    private static byte[] unpack(String text, String compression, int size, String name) throws AssetException {
        byte[] bytes = EmbeddedData.bytes(text, name);
        return switch (compression) {
            case "" -> bytes;
            case "zlib", "gzip" -> Bytes.inflate(bytes, compression.equals("gzip"), size, name);
            case "zstd" -> Zstandard.unpack(bytes, name);
            default -> throw AssetException.damaged(name, "it is compressed with " + TypedText.quote(compression));
        };
    }
}
