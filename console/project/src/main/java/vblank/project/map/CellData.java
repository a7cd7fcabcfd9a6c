package vblank.project.map;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.tiled.TiledCells;
import vblank.project.art.Grid;

/** The cells of a layer, in Tiled's encodings. */
final class CellData {
    private CellData() {}

    /** The data is text, or a list of numbers. */
    static Grid read(Node layer, Node encoded, Object data, String file) throws AssetException {
        Json json = Json.of(
                file,
                Map.of("encoding", encoded.get("encoding"), "compression", encoded.get("compression"), "data", data));
        return new Grid(
                layer.whole("width"), TiledCells.read(json, json, layer.whole("width") * layer.whole("height"), file));
    }

    static String csv(Grid grid) {
        var text = new StringBuilder();
        for (int i = 0; i < grid.cells().length; i++) {
            if (i > 0) text.append(',');
            if (i % grid.width() == 0) text.append('\n');
            text.append(Integer.toUnsignedLong(grid.cells()[i]));
        }
        return text.append('\n').toString();
    }

    /** Where the file had Zstandard it gets zlib, which the JDK can write. */
    static String base64(Grid grid, Node encoded) {
        if (encoded.get("compression").equals("zstd")) encoded.set("compression", "zlib");
        String compression = encoded.get("compression");
        ByteBuffer plain =
                ByteBuffer.allocate(Integer.BYTES * grid.cells().length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(grid.cells());
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("gzip")
                ? new GZIPOutputStream(packed)
                : compression.equals("zlib") ? new DeflaterOutputStream(packed) : packed) {
            out.write(plain.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
